import pytest

from cuda_errors_tests.sources.documents import issue, issue_comment, outline, read, thread_of, threads

PAGE = "https://github.com/Acme/Kernels/issues/7"


def parsed(document, *parts):
    return thread_of("github", "github.com/acme/kernels", document, *parts)


def gh_comment(number, login="helper", **fields):
    return {
        "id": f"IC_{number}",
        "author": {"login": login},
        "body": "Try this",
        "createdAt": "2024-03-02T10:00:00Z",
        "url": f"{PAGE}#issuecomment-{number}",
    } | fields


def gh_issue(comments, **fields):
    return {
        "author": {"login": "asker", "is_bot": False},
        "body": "It fails.",
        "comments": comments,
        "createdAt": "2024-03-01T10:00:00Z",
        "number": 7,
        "state": "CLOSED",
        "title": "Kernel fails",
        "url": PAGE,
    } | fields


def test_comment_files_join_their_issue_in_time_order(tmp_path):
    helper = issue_comment(1, author_association="MEMBER", reactions={"+1": 3})
    opened = issue(comments=2, state="closed", labels=["bug", {"name": "cuda"}], body=None)
    found = read(tmp_path, [issue_comment(2, "asker"), opened, helper])
    assert [(one.part, one.is_complete) for one in found] == [("comment:2", True), ("", False), ("comment:1", True)]
    [thread] = threads(found)
    assert (thread.site, thread.url, thread.tags) == ("github.com/acme/kernels", PAGE, ["bug", "cuda"])
    assert (thread.is_complete, thread.is_closed, thread.has_accepted) == (True, True, False)
    assert [(one.post_number, one.body, one.is_asker, one.is_staff, one.likes) for one in thread.posts] == [
        (1, "", True, False, 0),
        (2, "Comment 1", False, True, 3),
        (3, "Comment 2", True, False, 0),
    ]


def test_pull_requests_and_their_comments_are_left_out(tmp_path):
    pull = "https://github.com/Acme/Kernels/pull/7"
    documents = [issue(pull_request={}), gh_issue([], url=pull), issue_comment(1, html_url=f"{pull}#issuecomment-1")]
    assert outline(read(tmp_path, documents)) == ["pull request", "pull request", "comment on a pull request"]


def test_output_of_gh(tmp_path):
    liked = gh_comment(10, reactionGroups=[{"content": "THUMBS_UP", "users": {"totalCount": 2}}])
    spam = gh_comment(9, isMinimized=True, minimizedReason="spam")
    [thread] = threads(read(tmp_path, [gh_issue([spam, liked])]))
    assert (thread.is_complete, thread.is_closed, thread.url) == (True, True, PAGE)
    assert [(one.post_number, one.source_post_id, one.likes) for one in thread.posts[1:]] == [(3, "10", 2)]


def test_gh_may_have_left_comments_out():
    assert not parsed(gh_issue([gh_comment(number) for number in range(100)])).is_complete
    assert not parsed(gh_issue(None)).is_complete


@pytest.mark.parametrize("field", ["body", "createdAt"])
def test_a_field_missing_from_gh_is_named(field):
    with pytest.raises(ValueError, match=f"add `{field}` to --json"):
        parsed({key: value for key, value in gh_issue([]).items() if key != field})


@pytest.mark.parametrize(
    ("login", "is_bot"),
    [
        ("stale[bot]", True),
        ("github-actions", True),
        ("pytorchmergebot", True),
        ("pytorch-bot", True),
        ("talbot", False),
    ],
)
def test_bots(login, is_bot):
    assert parsed(gh_issue([gh_comment(1, login)])).posts[1].is_bot is is_bot


@pytest.mark.parametrize("author", [None, {"login": "ghost"}, {"login": "app/", "is_bot": True}])
def test_deleted_users_are_neither_bots_nor_one_person(author):
    thread = parsed(gh_issue([gh_comment(1, author=author)], author=author))
    assert [(one.author, one.is_bot, one.is_asker) for one in thread.posts] == [
        (None, False, True),
        (None, False, False),
    ]


def test_a_whole_bundle_outranks_older_comment_files():
    bundle = {"issue": issue(comments=1), "comments": [issue_comment(2, body="new", updated_at="2024-03-02T10:05:00Z")]}
    thread = parsed(bundle, issue_comment(1), issue_comment(2), issue_comment(9))
    assert [one.body for one in thread.posts[1:]] == ["new", "Comment 9"]


def test_only_web_links_are_kept():
    assert parsed(issue(html_url="javascript:alert(1)")).url == "https://github.com/acme/kernels/issues/7"


@pytest.mark.parametrize("host", ["github.com", "git.example:8443"])
def test_an_author_is_credited_on_the_issues_own_host(host):
    thread = thread_of("github", f"{host}/acme/kernels", issue(comments=1), issue_comment(1))
    assert [post.author_url for post in thread.posts] == [f"https://{host}/asker", f"https://{host}/helper"]
