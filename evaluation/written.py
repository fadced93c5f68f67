"""Read the model-written threads of `written/`, whose labels are marks in the text. README.md has the format."""

import re
from collections.abc import Iterator

from cuda_errors.schema import Frames
from evaluation.composed import MARK, Composer, Posts, unmarked
from evaluation.labels import HERE, Label, locate
from evaluation.threads import tables, thread_of

_FENCE = re.compile(r"```\w*")


def written_threads(split: str) -> tuple[Frames, list[Label]]:
    site = f"{split}.invalid"
    written, stems = list(_threads(split)), {}
    marked = [(title, posts) for title, posts, _ in written]
    for stem, posts in Composer([posts for _, posts in marked]).threads() if split == "train" else ():
        stems[len(marked)] = stem
        marked.append((marked[stem][0], posts))
    frames = tables(
        thread_of((site, number), title, [(author, unmarked(body)) for author, body in posts])
        for number, (title, posts) in enumerate(marked)
    )
    texts = {row[:2]: row[2] for row in frames["posts"].select("thread_id", "post_number", "text").rows()}
    labels = [Label(site=site, thread_id=n, state="open", fixes=[], stem=stems.get(n)) for n in range(len(marked))]
    for label, (_, _, acts) in zip(labels, written, strict=False):
        label.acts = {number: letters for number, letters in enumerate(acts, start=1) if letters and number > 1}
    for label, (_, posts) in zip(labels, marked, strict=True):
        for number, (author, body) in enumerate(posts, start=1):
            for kind, names, words in MARK.findall(body):
                spans = locate(_FENCE.sub("", words), number, texts[label.thread_id, number])
                types = names.replace(",", " ").split()
                if "v" in kind:
                    label.state = "resolved" if author[0] == posts[0][0] else "worked_for_others"
                    label.verdict_post, label.success = number, spans
                if "r" in kind:
                    label.solution_post, label.remedy = number, label.remedy + spans
                label.fixes = sorted({*(label.fixes or ()), *(types if kind != "f" else ())})
                label.failed += [(span, types) for span in spans if kind == "f"]
                label.misleading += spans if kind == "x" else []
        if label.state == "open" and label.solution_post:
            label.state = "answer"
    return frames, labels


def _threads(split: str) -> Iterator[tuple[str, Posts, list[str]]]:
    """Each one's title, its posts, and the letters for what they do."""
    for path in sorted(HERE.glob(f"written/{split}*.txt")):
        for thread in re.split(r"^=== ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            title, *parts = re.split(r"^-- ([a-z]) ?([A-Z]*)\n", thread, flags=re.MULTILINE)
            yield unmarked(title.strip()), list(zip(parts[::3], parts[2::3], strict=True)), parts[1::3]
