"""Stack Exchange's API on loopback, for one site."""

import gzip
import json
import re
from dataclasses import dataclass

from cuda_errors.sources.stackexchange.client import Config
from cuda_errors_tests.sources.fake_server import DAY, NOW, Answer, FakeServer


@dataclass
class Question:
    id: int
    title: str
    body: str
    answers: list[str]
    active_at: int
    comments: int = 0
    """How many the question has, and each of its answers."""
    accepted: int | None = None
    """An index into `answers`."""
    tag: str = "pytorch"


class FakeStackExchange(FakeServer):
    def __init__(self):
        super().__init__()
        self.questions = {}
        self.quota = 10_000
        self.last_page = 25
        self.backoff = None
        """Sent once, with the next answer."""

    def config(self, **settings):
        return Config(tag="pytorch", api_url=self.url, **{"rate": 1e6, **settings})

    def add(self, question_id, title=None, body="It stops.", answers=(), *, days_ago=0.0, **fields):
        title, at = title or f"Question {question_id}", int(NOW - 600 - days_ago * DAY)
        self.questions[question_id] = Question(question_id, title, body, list(answers), at, **fields)

    def fill(self, count, **fields):
        for question_id in range(1, count + 1):
            self.add(question_id, answers=["Try this."], days_ago=1 + 5 * (count - question_id), **fields)

    def answer(self, request):
        match = re.fullmatch(r"/(questions|answers)(?:/([\d;]+)(?:/(answers|comments))?)?", request.path)
        ids = {int(n) for n in match[2].split(";")} if match and match[2] else set()
        page, size = int(request.get("page", 1)), int(request.get("pagesize", 30))
        if not match or request.get("site") != "stackoverflow" or len(ids) > 100 or size > 100:
            return Answer({"error_id": 400, "error_name": "bad_parameter", "error_message": "bad parameter"}, 400)
        if page > self.last_page and not request.get("key"):
            return Answer({"error_id": 403, "error_name": "access_denied", "error_message": "page too high"}, 400)
        items = self._items(request, match[1], ids, match[3])
        self.quota -= 1
        wrapper = {"has_more": page * size < len(items), "quota_remaining": self.quota}
        wrapper["items"] = [
            {name: value for name, value in item.items() if name != "body" or request.get("filter") == "withbody"}
            for item in items[(page - 1) * size : page * size]
        ]
        if self.backoff:
            wrapper["backoff"], self.backoff = self.backoff, None
        return Answer(gzip.compress(json.dumps(wrapper).encode(), 1), headers={"Content-Encoding": "gzip"})

    def _items(self, request, parent, ids, child):
        questions = sorted(self.questions.values(), key=lambda question: (question.active_at, question.id))
        if parent == "answers":
            posts = [(q, _answer_id(q, n)) for q in questions for n in range(len(q.answers))]
            return [_comment(q, post, n) for q, post in posts if post in ids for n in range(q.comments)]
        if not ids:
            tagged = [q for q in questions if q.tag == request.get("tagged")]
            items = [_question(q) for q in tagged if q.active_at >= int(request.get("min", 0))]
            return items if request.get("order") == "asc" else items[::-1]
        questions = [question for question in questions if question.id in ids]
        if child == "answers":
            return [_answer(q, n) for q in questions for n in range(len(q.answers))]
        if child == "comments":
            return [_comment(q, q.id, n) for q in questions for n in range(q.comments)]
        return [_question(question) for question in questions]


def _post(question, user, body, seconds):
    return {
        "body": f"<p>{body}</p>",
        "creation_date": question.active_at - 1000 + seconds,
        "content_license": "CC BY-SA 4.0",
        "owner": {"user_id": user, "display_name": f"user{user}", "link": f"https://stackoverflow.com/users/{user}"},
    }


def _answer_id(question, index):
    return 1_000_000 + question.id * 100 + index


def _question(question):
    accepted = {} if question.accepted is None else {"accepted_answer_id": _answer_id(question, question.accepted)}
    return {
        **_post(question, 1, question.body, 0),
        **accepted,
        "question_id": question.id,
        "title": question.title,
        "tags": [question.tag],
        "link": f"https://stackoverflow.com/questions/{question.id}",
        "answer_count": len(question.answers),
        "last_activity_date": question.active_at,
    }


def _answer(question, index):
    return {
        **_post(question, 2, question.answers[index], 1 + index),
        "answer_id": _answer_id(question, index),
        "question_id": question.id,
        "is_accepted": index == question.accepted,
    }


def _comment(question, post_id, index):
    return {**_post(question, 1, "Thanks.", 200 + index), "comment_id": post_id * 1000 + index, "post_id": post_id}
