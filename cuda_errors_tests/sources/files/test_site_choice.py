import pytest

from cuda_errors.model import Record
from cuda_errors.problems import UserError
from cuda_errors_tests.sources.documents import FORUM, answer, issue, only, outline, post, question, read, topic


def with_avatar(number, avatar):
    quoted = '<img src="/user_avatar/quoted.example/x/40/1.png"> "avatar_template": "/user_avatar/quoted.example/x"'
    return topic(number, [post(1, avatar_template=avatar, cooked=quoted)])


LETTERS = with_avatar(1, "https://avatars.discourse-cdn.com/v4/letter/a/{size}.png")
CDN = with_avatar(2, "https://sea1.discourse-cdn.com/flex/user_avatar/Other.example/a/{size}/1.png")


def sites(findings):
    return [record.site for record in only(Record, findings)]


def test_option_then_folder_then_avatars(tmp_path):
    name = "outer.example/inner.example/2024/dump.json"
    assert sites(read(tmp_path, topic(), name, site="https://Given.example/latest")) == ["given.example"]
    assert sites(read(tmp_path, topic(), name)) == ["inner.example"]
    assert sites(read(tmp_path, topic())) == [FORUM]


def test_a_folder_that_contradicts_the_avatars_gets_one_warning(tmp_path):
    found = read(tmp_path, [topic(1), topic(2)], "other.example/dump.json")
    assert outline(found) == ["notice", 1, 2]
    assert FORUM in found[0].message


@pytest.mark.parametrize(
    "folder",
    ["v1.2", "backup.old", "tmp.Ab3x", "john.doe", "dump.json", "llama.cpp", "data.zip", "github.com", "1.2.3.4"],
)
def test_folders_that_are_not_hosts(tmp_path, folder):
    with pytest.raises(UserError, match="--site HOST"):
        read(tmp_path, LETTERS, f"{folder}/dump.json")


@pytest.mark.parametrize("folder", ["real-fixes.example", "sample.invalid", "Discuss.PyTorch.org", "forum.x.io:8080"])
def test_folders_that_are_hosts(tmp_path, folder):
    assert sites(read(tmp_path, LETTERS, f"{folder}/dump.json")) == [folder.lower()]


def test_a_folder_that_the_path_leaves_again_does_not_count(tmp_path):
    (tmp_path / "left.example").mkdir()
    assert sites(read(tmp_path, topic(), "left.example/../dump.json")) == [FORUM]


def test_letter_avatars_take_the_files_one_host(tmp_path):
    assert sites(read(tmp_path, [LETTERS, CDN])) == ["other.example", "other.example"]


def test_letter_avatars_among_several_hosts_are_refused(tmp_path):
    found = read(tmp_path, [LETTERS, CDN, topic(3)])
    assert (outline(found), sites(found)) == (["bad", 2, 3], ["other.example", FORUM])
    assert "--site" in found[0].cause


def test_own_links_come_before_folder_and_option(tmp_path):
    found = read(tmp_path, [issue(), answer(60, owner={}), question()], "forum.example/a.json", site="given.example")
    assert sites(found) == ["github.com/acme/kernels", "stackoverflow.com", "stackoverflow.com"]


def test_issues_without_links_need_a_repository(tmp_path):
    bare = issue(url=None, html_url=None)
    assert sites(read(tmp_path, bare, site="github.com/a/b")) == ["github.com/a/b"]
    with pytest.raises(UserError, match=r"--site github\.com/OWNER/REPO"):
        read(tmp_path, bare, "forum.example/issues.json")
