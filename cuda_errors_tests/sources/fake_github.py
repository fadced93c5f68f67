"""GitHub's REST API on loopback, for one repository."""

import re
from dataclasses import dataclass
from urllib.parse import urlencode

from cuda_errors.sources.github.client import Config
from cuda_errors_tests.sources.fake_server import DAY, NOW, Answer, FakeServer, iso

REPOSITORY = "example/engine"


@dataclass
class Issue:
    number: int
    title: str
    body: str
    comments: list[str]
    created_at: float
    updated_at: float
    is_pull_request: bool = False
    labels: tuple[str, ...] = ()


class FakeGitHub(FakeServer):
    def __init__(self):
        super().__init__()
        self.issues = {}
        self.deepest_row = 10_000

    def config(self, **settings):
        return Config(repo=REPOSITORY, api_url=self.url, **{"rate": 1e6, **settings})

    def add(self, number, title=None, body="It stops.", comments=(), *, days_ago=0.0, **fields):
        at = NOW - 600 - days_ago * DAY
        self.issues[number] = Issue(number, title or f"Issue {number}", body, list(comments), at, at, **fields)

    def fill(self, count):
        for number in range(1, count + 1):
            self.add(number, days_ago=1 + 5 * (count - number))

    def comment(self, number, text):
        self.issues[number].comments.append(text)
        self.issues[number].updated_at = max(issue.updated_at for issue in self.issues.values()) + 1

    def answer(self, request):
        match = re.fullmatch(rf"/(?:repos/{REPOSITORY}|repositories/7)/issues(?:/(\d+)(/comments)?)?", request.path)
        if not match:
            return super().answer(request)
        if not match[1]:
            return self._list(request)
        if not (issue := self.issues.get(int(match[1]))):
            return Answer({"message": "This issue was deleted"}, 410)
        if not match[2]:
            return Answer(self.row(issue))
        return self._page(request, [self._comment(issue, n) for n in range(len(issue.comments))])

    def _list(self, request):
        assert request.get("state") == "all"
        issues = sorted(self.issues.values(), key=lambda issue: (issue.updated_at, issue.number))
        issues = [issue for issue in issues if iso(issue.updated_at) >= request.get("since", "")]
        if request.get("labels"):
            issues = [issue for issue in issues if set(request.get("labels").split(",")) <= set(issue.labels)]
        return self._page(request, [self.row(i) for i in issues[:: 1 if request.get("direction") == "asc" else -1]])

    def _page(self, request, rows):
        start, size = int(request.get("after", 0)), int(request.get("per_page", 30))
        if request.get("page") or start >= self.deepest_row:
            return Answer({"message": "Pagination is limited for this resource."}, 422)
        names = ("state", "sort", "direction", "since", "labels")
        kept = {name: request.get(name) for name in names if request.get(name)}
        path = request.path.replace(f"repos/{REPOSITORY}", "repositories/7")
        link = f'<{self.url}{path}?{urlencode({**kept, "per_page": size, "after": start + size})}>; rel="next"'
        return Answer(rows[start : start + size], headers={"Link": link} if start + size < len(rows) else {})

    def row(self, issue):
        return {
            "id": 9000 + issue.number,
            "number": issue.number,
            "title": issue.title,
            "body": issue.body,
            "state": "open",
            "user": {"login": "asker", "type": "User"},
            "comments": len(issue.comments),
            "created_at": iso(issue.created_at),
            "updated_at": iso(issue.updated_at),
            "html_url": f"https://github.com/{REPOSITORY}/issues/{issue.number}",
            "repository_url": f"{self.url}/repos/{REPOSITORY}",
            **({"pull_request": {}} if issue.is_pull_request else {}),
        }

    def _comment(self, issue, index):
        return {
            "id": issue.number * 10_000 + index,
            "body": issue.comments[index],
            "user": {"login": "asker" if index % 2 else "helper", "type": "User"},
            "created_at": iso(issue.created_at + index + 1),
        }
