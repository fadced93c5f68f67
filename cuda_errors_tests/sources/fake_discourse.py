"""A Discourse forum on loopback."""

import re
import time
from dataclasses import dataclass

from cuda_errors.sources.discourse.client import Config
from cuda_errors_tests.sources.fake_server import DAY, NOW, Answer, FakeServer, iso, plain, redirect

NOT_FOUND = Answer({"errors": ["The requested URL could not be found."], "error_type": "not_found"}, 404)
CHUNK = 20


@dataclass
class Topic:
    id: int
    title: str
    posts: list[str]
    bumped_at: float
    created_at: float
    category_id: int = 1
    solution: int | None = None
    is_pinned: bool = False
    is_listed: bool = True
    is_mega: bool = False
    edited_after: int = 0
    tags: tuple[str, ...] = ()


class FakeForum(FakeServer):
    def __init__(self, *, folder="", has_per_page=False):
        super().__init__()
        self.folder = folder
        self.has_per_page = has_per_page
        self.has_solved_plugin = True
        self.filters_solved = True
        self.most_posts_an_answer = CHUNK
        self.robots = "User-agent: *\nDisallow: /search\nDisallow: /tag/*/l\nDisallow: /t/*/*.rss\n"
        self.categories = {1: "GPU help", 2: "Deployment"}
        self.parents = {}
        self.muted = set()
        self.page_size = 30
        self.last_page = 2_000
        self.ignored_parameters = set()
        self.topics = {}

    def config(self, page="", **settings):
        return Config(url=self.url + self.folder + page, **{"rate": 1e6, **settings})

    def add(self, topic_id, title=None, posts=("How is this done?", "Like so."), *, days_ago=0.0, **fields):
        at = NOW - 600 - days_ago * DAY
        self.topics[topic_id] = Topic(topic_id, title or f"Question {topic_id}", list(posts), at, at, **fields)
        return self.topics[topic_id]

    def fill(self, count):
        """Topics 1 to `count`, the last the newest, five days apart."""
        for topic_id in range(1, count + 1):
            self.add(topic_id, days_ago=1 + 5 * (count - topic_id))

    def reply(self, topic_id, text):
        self.topics[topic_id].posts.append(text)
        self.topics[topic_id].bumped_at = max(topic.bumped_at for topic in self.topics.values()) + 1

    def topics_asked(self):
        return [int(re.search(r"/t/(\d+)", request.path)[1]) for request in self.asked(r"/t/\d+\.json")]

    def answer(self, request):
        if request.path == "/robots.txt":
            return plain(self.robots, 200)
        if not request.path.startswith(self.folder):
            return NOT_FOUND
        path = request.path.removeprefix(self.folder)
        if path in ("/site.json", "/categories.json"):
            return self._categories(path)
        if path == "/latest.json":
            return self._list(request, self._listed(self.categories.keys() - self.muted))
        if (match := re.fullmatch(r"/c/.+/(\d+)(/l/latest)?\.json", path)) and int(match[1]) in self.categories:
            children = {n for n, parent in self.parents.items() if parent == int(match[1])}
            topics = self._listed({int(match[1])} | (children - self.muted))
            # The default view is "top".
            return self._list(request, topics if match[2] else topics[:1])
        if match := re.fullmatch(r"/tag/([^/]+)\.json", path):
            return self._list(request, [topic for topic in self._listed(self.categories) if match[1] in topic.tags])
        match = re.fullmatch(r"/t/(\d+)(/posts)?\.json", path)
        if not match or int(match[1]) not in self.topics:
            return NOT_FOUND
        return (self._posts if match[2] else self._topic)(request, self.topics[int(match[1])])

    def _categories(self, path):
        rows = [
            {
                "id": n,
                "name": name,
                "slug": f"c{n}",
                "topic_count": len(self._listed({n})),
                "parent_category_id": self.parents.get(n),
            }
            for n, name in self.categories.items()
        ]
        if path == "/site.json":
            return Answer({"categories": rows})
        return Answer({"category_list": {"categories": [{**rows[0], "subcategory_list": rows[1:]}]}})

    def _listed(self, categories):
        topics = [topic for topic in self.topics.values() if topic.is_listed and topic.category_id in categories]
        return sorted(topics, key=lambda topic: (topic.is_pinned, topic.bumped_at, topic.id), reverse=True)

    def _list(self, request, topics):
        if request.get("solved") == "yes" and self.has_solved_plugin and self.filters_solved:
            topics = [topic for topic in topics if topic.solution]
        size = int(request.get("per_page", 30)) if self.has_per_page else self.page_size
        page = int(request.get("page", 0))
        if page > self.last_page:
            return Answer({"errors": ["invalid page"], "error_type": "invalid_parameters"}, 400)
        if request.get("bumped_before") and "bumped_before" not in self.ignored_parameters:
            bound = time.time() - int(request.get("bumped_before")) * DAY
            topics = [topic for topic in topics if topic.bumped_at < bound]
        if request.get("ascending") == "true" and "ascending" not in self.ignored_parameters:
            topics = topics[::-1]
        rows = [
            {
                **self._summary(topic),
                "bumped_at": iso(topic.bumped_at),
                "pinned": topic.is_pinned,
                **({"has_accepted_answer": bool(topic.solution)} if self.has_solved_plugin else {}),
            }
            for topic in topics[page * size : (page + 1) * size]
        ]
        more = {"more_topics_url": f"{self.folder}/latest?page={page + 1}"} if len(rows) == size else {}
        return Answer({"topic_list": {"topics": rows, **more}})

    def _summary(self, topic):
        return {
            "id": topic.id,
            "title": topic.title,
            "slug": f"topic-{topic.id}",
            "created_at": iso(topic.created_at),
            "posts_count": len(topic.posts),
            "category_id": topic.category_id,
        }

    def _topic(self, request, topic):
        numbers = range(1, len(topic.posts) + 1)
        page, last_page = int(request.get("page", 1)), -(-len(numbers) // CHUNK)
        if page > last_page:
            return redirect(f"{request.path}?page={last_page}&include_raw=true")
        posts = [self._post(request, topic, number) for number in numbers[(page - 1) * CHUNK : page * CHUNK]]
        ids = [_post_id(topic, number) for number in numbers]
        stream = {"isMegaTopic": True, "lastId": ids[-1]} if topic.is_mega else {"stream": ids}
        solution = {"accepted_answer": {"post_number": topic.solution}} if topic.solution else {}
        return Answer({**self._summary(topic), **solution, "post_stream": {"posts": posts, **stream}})

    def _posts(self, request, topic):
        asked = {int(post_id) for post_id in request.all("post_ids[]")}
        numbers = [n for n in range(1, len(topic.posts) + 1) if _post_id(topic, n) in asked]
        posts = [self._post(request, topic, number) for number in numbers[: self.most_posts_an_answer]]
        return Answer({"post_stream": {"posts": posts}, "id": topic.id})

    def _post(self, request, topic, number):
        text = topic.posts[number - 1]
        return {
            "id": _post_id(topic, number),
            "post_number": number,
            "post_type": 1,
            "username": "asker" if number % 2 else "helper",
            "created_at": iso(topic.created_at + number - 1),
            "updated_at": iso(topic.created_at + number - 1 + topic.edited_after),
            "cooked": f"<p>{text}</p>",
            "accepted_answer": number == topic.solution,
            **({"raw": text} if request.get("include_raw") else {}),
        }


def _post_id(topic, number):
    return topic.id * 10_000 + number
