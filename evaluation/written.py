"""Read the model-written threads of `written/`, whose labels are marks in the text. README.md has the format."""

import random
import re
from collections.abc import Iterator

from cuda_errors.schema import Frames
from evaluation.labels import HERE, Label, locate
from evaluation.threads import tables, thread_of

_MARK = re.compile(r"\{\{(vr|[vrwfx]) ?([\w/, ]*)\|(.*?)\}\}(?!\})", re.DOTALL)
_FENCE = re.compile(r"```\w*")
_CHINESE = re.compile(r"[\u4e00-\u9fff]")
_ENDS_WELL = ("success", "sequel", "bystander-success")
Posts = list[tuple[str, str]]


def written_threads(split: str) -> tuple[Frames, list[Label]]:
    site = f"{split}.invalid"
    marked, stems = list(_threads(split)), {}
    for stem, posts in list(_with_replies([posts for _, posts in marked])) if split == "train" else ():
        stems[len(marked)] = stem
        marked.append((marked[stem][0], posts))
    frames = tables(
        thread_of((site, number), title, [(author, _MARK.sub(r"\3", body)) for author, body in posts])
        for number, (title, posts) in enumerate(marked)
    )
    texts = {row[:2]: row[2] for row in frames["posts"].select("thread_id", "post_number", "text").rows()}
    labels = [Label(site=site, thread_id=n, state="open", fixes=[], stem=stems.get(n)) for n in range(len(marked))]
    for label, (_, posts) in zip(labels, marked, strict=True):
        for number, (author, body) in enumerate(posts, start=1):
            for kind, names, words in _MARK.findall(body):
                spans = locate(_FENCE.sub("", words), number, texts[label.thread_id, number])
                types = names.replace(",", " ").split()
                if "v" in kind:
                    label.state = "resolved" if author == posts[0][0] else "worked_for_others"
                    label.verdict_post, label.success = number, spans
                if "r" in kind:
                    label.solution_post, label.remedy = number, label.remedy + spans
                label.fixes = sorted({*(label.fixes or ()), *(types if kind != "f" else ())})
                label.failed += [(span, types) for span in spans if kind == "f"]
                label.misleading += spans if kind == "x" else []
        if label.state == "open" and label.solution_post:
            label.state = "answer"
    return frames, labels


def _threads(split: str) -> Iterator[tuple[str, Posts]]:
    for path in sorted(HERE.glob(f"written/{split}*.txt")):
        for thread in re.split(r"^=== ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            title, *parts = re.split(r"^-- ([a-z])\n", thread, flags=re.MULTILINE)
            yield _MARK.sub(r"\3", title.strip()), list(zip(parts[::2], parts[1::2], strict=True))


def _with_replies(threads: list[Posts]) -> Iterator[tuple[int, Posts]]:
    """Put each line of `replies/` after some thread's question and remedy, so that only its words tell the ending."""
    chance = random.Random(0)
    banks = {path.stem: path.read_text(encoding="utf-8").splitlines() for path in sorted(HERE.glob("replies/*.txt"))}
    stems: dict[bool, list[int]] = {True: [], False: []}
    for number, posts in enumerate(threads):
        if len(posts) > 1 and posts[1][0] == "b" and [kind for kind, *_ in _MARK.findall(posts[1][1])] == ["r"]:
            stems[bool(_CHINESE.search(posts[1][1]))].append(number)
    for kind, line in ((kind, line) for kind, lines in banks.items() for line in lines):
        stem = chance.choice(stems[bool(_CHINESE.search(line))])
        question, (_, advice), *_ = threads[stem]
        [(_, types, _)], earlier = _MARK.findall(advice), chance.choice(banks["success"])
        said = {"relapse": [earlier.replace("{{v|", "{{x|")], "sequel": [earlier]}.get(kind, [])
        said.append("{{f " + f"{types}|{line}" + "}}" if kind in ("failure", "relapse") else line)
        advice = advice if kind in _ENDS_WELL else _MARK.sub(r"\3", advice)
        yield stem, [question, ("b", advice), *(("c" if "bystander" in kind else "a", words) for words in said)]
