from datetime import UTC, datetime, timedelta

from hypothesis import strategies as st

from cuda_errors_tests.sources.documents import post, topic


@st.composite
def histories(draw):
    """Copies of a topic as it is written, edited and pruned, some of only its first posts, and how it ends."""
    start, posts, copies = datetime(2024, 1, 1, tzinfo=UTC), {}, []
    steps = draw(st.lists(st.tuples(st.sampled_from("wwed"), st.integers(0, 9), st.integers(0, 4)), max_size=8))
    for number, (action, choice, shown) in enumerate([("w", 0, 1), *steps], start=1):
        now = (start + timedelta(days=number)).isoformat()
        chosen = list(posts)[choice % len(posts)] if posts else 1
        if action == "w":
            posts[number] = post(number, created_at=now, updated_at=now)
        elif action == "e":
            posts[chosen] = posts[chosen] | {"cooked": f"edit {number}", "updated_at": now}
        elif chosen > 1:
            del posts[chosen]
        if shown:
            stream = {"posts": list(posts.values())[:shown], "stream": [one["id"] for one in posts.values()]}
            copies.append(topic(post_stream=stream, bumped_at=now))
    listed = copies[-1]["post_stream"]["stream"]
    seen = {one["id"]: one["cooked"] for copy in copies for one in copy["post_stream"]["posts"]}
    return copies, {str(number): seen[number] for number in listed if number in seen}
