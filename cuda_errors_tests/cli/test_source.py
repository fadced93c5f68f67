import pytest
from click.testing import CliRunner

from cuda_errors.cli import main
from cuda_errors.home import Home
from cuda_errors.sources.live import fetch_source, load_sources
from cuda_errors_tests.sources.fake_discourse import FakeForum


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def source(home, *words):
    return CliRunner().invoke(main, ["source", *words, "--home", str(home.root)])


@pytest.mark.parametrize(
    ("words", "site", "name"),
    [
        (["discourse", "https://Forum.Example.org/latest"], "forum.example.org", "discourse_forum_example_org"),
        (["discourse", "forum.example.org:443/t/a-topic/7"], "forum.example.org", "discourse_forum_example_org"),
        (["discourse", "http://127.0.0.1:8123/forum/"], "127.0.0.1:8123", "discourse_127_0_0_1_8123"),
        (["discourse", "f.example/x/c/gpu/amd/7/l/top"], "f.example", "discourse_f_example_c_gpu_amd_7"),
        (["discourse", "f.example/tag/显", "--since", "2024-01-31"], "f.example", "discourse_f_example_tag_e6_98_be"),
        (["discourse", "f.example/tags"], "f.example", "discourse_f_example"),
        (["github", "a/b", "--label", "os: win", "--label", "bug"], "github.com/a/b", "github_a_b_bug_os_win"),
        (["github", "Example/engine.cpp"], "github.com/example/engine.cpp", "github_example_engine_cpp"),
        (["github", "https://github.com/a/b.git"], "github.com/a/b", "github_a_b"),
        (["github", "a/b", "--api-url", "https://git.example/api/v3"], "git.example/a/b", "github_git_example_a_b"),
        (["stackexchange", "c++"], "stackoverflow.com", "stackexchange_stackoverflow_com_cpp"),
        (["stackexchange", "gpu", "--site", "ai"], "ai.stackexchange.com", "stackexchange_ai_stackexchange_com_gpu"),
        (["stackexchange", "cuda", "--site", "askubuntu.com"], "askubuntu.com", "stackexchange_askubuntu_com_cuda"),
    ],
)
def test_add_list_and_remove(home, words, site, name):
    assert source(home, "add", *words).exit_code == 0
    [config] = load_sources(home)
    assert (config.kind, config.site, config.name, config.rate) == (words[0], site, name, 1)
    assert site in source(home, "list").stdout
    assert source(home, "remove", words[1]).exit_code == 0
    assert load_sources(home) == []


@pytest.mark.parametrize(
    "words",
    [
        ["discourse", "ftp://forum.example.org"],
        ["discourse", "https://me:hunter2@forum.example.org"],
        ["discourse", "https://forum.example.org?api_key=hunter2"],
        ["discourse", "https://forum.example.org:port"],
        ["discourse", "not a url"],
        ["discourse", "forum.example.org", "--rate", "0"],
        ["discourse", "forum.example.org", "--rate", "nan"],
        ["discourse", "forum.example.org", "--since", "31/01/2024"],
        ["discourse", "forum.example.org", "--since", "2999-01-01"],
        ["discourse", "forum.example.org/c/../admin"],
        ["github", "engine"],
        ["github", "a/.."],
        ["github", "a/b", "--token-env", "ghp_hunter2"],
        ["stackexchange", "a;b"],
        ["gitlab", "a/b"],
    ],
)
def test_bad_arguments_are_wrong_usage_and_repeat_no_secret(home, words):
    result = source(home, "add", *words)
    assert result.exit_code == 2 and "hunter2" not in result.output
    assert not home.sources_file.exists()


def test_edits_keep_comments_and_adding_again_changes_settings(home):
    home.sources_file.write_text('# Ours\n[[source]]\nkind = "github"\nrepo = "a/b"  # the engine\nrate = 2\n')
    source(home, "add", "stackexchange", "cuda")
    source(home, "add", "stackexchange", "pytorch")
    assert "Updated" in source(home, "add", "github", "a/b", "--max-minutes", "3").stderr
    assert "more than one" in source(home, "remove", "stackoverflow.com").stderr
    assert source(home, "remove", "stackexchange", "cuda").exit_code == 0
    text = home.sources_file.read_text()
    assert "# Ours" in text and "# the engine" in text
    assert [(c.label, c.rate, c.max_minutes) for c in load_sources(home)] == [
        ("github.com/a/b", 2, 3),
        ("stackoverflow.com [pytorch]", 1, 10),
    ]


def test_an_inline_list_can_be_edited_too(home):
    home.sources_file.write_text('source = [{kind = "github", repo = "a/b"}]\n')
    assert source(home, "add", "github", "a/c").exit_code == 0
    assert [config.repo for config in load_sources(home)] == ["a/b", "a/c"]


def test_two_forums_on_one_host_are_refused(home):
    source(home, "add", "discourse", "example.org/a")
    for address in ("example.org/b", "example.org/b/c/gpu/5"):
        result = source(home, "add", "discourse", address)
        assert result.exit_code == 1 and "only one of them" in result.stderr


def test_a_forum_and_its_parts_are_added_and_removed_apart(home):
    source(home, "add", "discourse", "example.org")
    assert "`source remove` it: example.org." in source(home, "add", "discourse", "example.org/c/gpu/5").stderr
    assert "Updated" in source(home, "add", "discourse", "example.org/c/gpu/5/l/top", "--rate", "2").stderr
    source(home, "add", "discourse", "example.org/tag/cuda")
    source(home, "remove", "example.org")
    assert [config.label for config in load_sources(home)] == ["example.org/c/gpu/5", "example.org/tag/cuda"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_written_by_hand_may_hold_a_bare_date(home, encoding):
    home.sources_file.write_text('# Café\n[[source]]\nkind = "github"\nrepo = "a/b"\nsince = 2024-01-31\n', encoding)
    assert [config.since for config in load_sources(home)] == ["2024-01-31"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[[source]]\nkind = "github\n', "line 2"),
        ("[[sources]]\n", "`sources`: this file holds only tables headed [[source]]"),
        ('[[source]]\nrepo = "a/b"\n', "number 1: `kind` should be one of discourse, github, stackexchange"),
        ('[[source]]\nkind = "github"\n', "missing required field `repo`"),
        ('[[source]]\nkind = "github"\nrepo = "a/b"\nrat = 1\n', "`rat` is not a setting of github"),
        ('[[source]]\nkind = "github"\nrepo = "a/b"\nrate = "fast"\n', "got `str` - at `rate`"),
        ('[[source]]\nkind = "github"\nrepo = "a/b"\n' * 2, "number 2: github.com/a/b"),
    ],
)
def test_a_bad_file_gets_file_place_and_cause_and_is_left_alone(home, text, expected):
    home.sources_file.write_text(text)
    result = source(home, "add", "stackexchange", "cuda")
    assert result.exit_code == 1 and str(home.sources_file) in result.stderr and expected in result.stderr
    assert home.sources_file.read_text() == text


def test_add_contacts_nobody_list_shows_progress_and_remove_clears_the_state(home):
    with FakeForum() as forum:
        forum.fill(3)
        source(home, "add", "discourse", forum.url, "--rate", "1000")
        assert forum.requests == []
        fetch_source(home, load_sources(home)[0], max_threads=1, progress=print)
    assert "2 thread(s) left" in source(home, "list").stdout
    assert source(home, "remove", "elsewhere").exit_code == 1
    source(home, "remove", forum.host)
    assert list(home.source_state.iterdir()) == []
