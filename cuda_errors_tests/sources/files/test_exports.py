"""What pandas, Hugging Face, GraphQL and archivers make of a dump."""

import gzip
import io
import tarfile
import zipfile

import pandas as pd
import pytest

from cuda_errors.home import Home
from cuda_errors.problems import UserError
from cuda_errors.sources import Rejected, limits, read_file
from cuda_errors.store.raw import RawStore
from cuda_errors_tests.sources.documents import (
    answer,
    as_bytes,
    issue,
    issue_comment,
    json_lines,
    only,
    outline,
    post,
    question,
    read,
    threads,
    topic,
)
from cuda_errors_tests.sources.storing import CASES, imported

REPOSITORY = "github.com/o/r"
UNANSWERED = [(REPOSITORY, 1, ["asker"]), (REPOSITORY, 2, ["asker"])]
TALK = ["asker", "helper", "asker"]
DUMPS = {
    "discourse": [topic(1, accepted_answer={"post_number": 2}, created_at=post(1)["created_at"]), topic(2)],
    "github": [
        issue(1, comments=[issue_comment(1)]),
        issue(2, comments=[]),
        issue(3, comments=[], pull_request={"a": 1}),
    ],
    "stackexchange": [question(1, accepted_answer_id=3, answers=[answer(3)]), question(2)],
}


@pytest.mark.parametrize(
    ("name", "site", "expected"),
    [
        ("pd_table/a.json", None, UNANSWERED),
        ("pd_normalize/a.json", None, UNANSWERED),
        ("pd_roundtrip_ms/a.json", None, UNANSWERED),
        ("hf_ms/a.jsonl", None, UNANSWERED[:1]),
        ("hf_null_struct/a.jsonl", None, UNANSWERED[:1]),
        ("hf_strings/a.jsonl", None, [(REPOSITORY, 1, ["asker", None, None]), UNANSWERED[1]]),
        ("pd_se/a.json", None, [("stackoverflow.com", 10, TALK[:2]), ("stackoverflow.com", 20, TALK[:1])]),
        ("graphql/a.json", None, [(REPOSITORY, 1, TALK)]),
        ("gh_enterprise/i.json", None, [("ghe.corp.example/o/r", 1, ["asker"])]),
        ("Posts-cr.xml", "stackoverflow.com", [("stackoverflow.com", 1, ["user5", "user6"])]),
    ],
)
def test_a_saved_export_is_read(name, site, expected):
    found = list(read_file(CASES / "reader" / name, site=site))
    assert not only(Rejected, found)
    assert [(one.site, one.thread_id, [post.author for post in one.posts]) for one in threads(found)] == expected
    assert {one.created_at.isoformat() for one in threads(found)} == {"2024-03-01T10:00:00+00:00"}


@pytest.mark.parametrize(
    ("name", "title"),
    [("cp1252b", "Fehler: „Speicher zu groß“ bei CUDA"), ("cp1252c", "erreur « mémoire épuisé\xa0» CUDA")],
)
def test_windows_text_that_partly_looks_like_utf8(name, title):
    [thread] = threads(list(read_file(CASES / "reader" / name / "a.json", site="a.example")))
    assert thread.title == title


def with_times(frame):
    for name in {"created_at", "creation_date"}.intersection(frame):
        frame[name] = pd.to_datetime(frame[name], **{"unit": "s"} if name == "creation_date" else {})
    return frame


@pytest.mark.filterwarnings("ignore:.*epoch")
@pytest.mark.parametrize("source", DUMPS)
@pytest.mark.parametrize("form", ["columns", "index", "split", "table", "records", "flattened", "parquet"])
def test_each_way_that_pandas_writes_gives_the_same_threads(tmp_path, source, form):
    frame = with_times((pd.json_normalize if form == "flattened" else pd.DataFrame)(DUMPS[source]))
    saved = (
        frame.to_parquet() if form == "parquet" else frame.to_json(orient=form.replace("flattened", "records")).encode()
    )
    assert threads(read(tmp_path, saved)) == threads(read(tmp_path, DUMPS[source]))


def test_nan_is_a_missing_value_but_not_inside_a_text(tmp_path):
    dump = [question(1, body='loss: NaN, "NaN"', accepted_answer_id=3, answers=[answer(3)]), question(2)]
    saved = as_bytes(pd.DataFrame(dump).to_dict("records"))
    assert b'"answers": NaN' in saved
    assert threads(read(tmp_path, saved)) == threads(read(tmp_path, dump))


WRAPPERS = [
    lambda items: {"tags": ["a"], "meta": {"b": {"c": [{"d": 1}]}}, "export": {"all": items, "n": 2}, "more": False},
    lambda items: {"data": {"repository": {"issues": {"nodes": items, "pageInfo": {"hasNextPage": False}}}}},
    lambda items: {"rows": [{"row_idx": number, "row": item} for number, item in enumerate(items)]},
]


@pytest.mark.parametrize("wrap", WRAPPERS)
def test_any_wrapper_is_opened_and_a_bad_record_in_it_is_refused(tmp_path, wrap):
    assert outline(read(tmp_path, wrap([topic(1), {"id": 5}, topic(2)]))) == [1, "bad", 2]


@pytest.mark.parametrize("wrap", WRAPPERS)
def test_a_wrapper_may_be_cut_off_or_larger_than_a_record(tmp_path, monkeypatch, wrap):
    text = as_bytes(wrap([topic(number, notes="x" * 40_000) for number in range(60)]))
    assert outline(read(tmp_path, text[:100_000])) == [0, 1, "notice"]
    monkeypatch.setattr(limits, "MAX_RECORD_BYTES", 100_000)
    assert outline(read(tmp_path, text)) == [*range(60)]


def test_an_enterprise_site_may_be_given(tmp_path):
    [record] = read(tmp_path, issue(url=None, html_url=None), site="https://GHE.example/o/r")
    assert record.site == "ghe.example/o/r"


def test_the_posts_planted_in_stack_exchange_dumps_are_left_out(tmp_path):
    rows = b"".join(
        b'<row Id="%d" PostTypeId="1" CreationDate="2024-03-01T10:00:00" Title="T" Body="B" />\n' % number
        for number in (7, 1_000_000_001, 1_000_000_010)
    )
    found = read(tmp_path, b"<posts>\n" + rows + b"</posts>", site="stackoverflow.com", tags=())
    assert outline(found) == [7, *["post that the dump's publisher made up"] * 2]


MEMBERS = {
    "a.example/old.json": as_bytes([topic(1, [post(1, avatar_template=None)])]),
    "b.example/new.jsonl.gz": gzip.compress(json_lines([topic(2, [post(1, created_at="2025-01-01T00:00:00Z")])])),
    "README.txt": b"Exported last night",
    "__MACOSX/._old.json": b"\0\5",
}


def archive(kind, members):
    packed = io.BytesIO()
    if kind == "zip":
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as out:
            for name, content in members.items():
                out.writestr(name, content)
    else:
        with tarfile.open(fileobj=packed, mode=f"w:{kind}") as out:
            for name, content in members.items():
                member = tarfile.TarInfo(name)
                member.size = len(content)
                out.addfile(member, io.BytesIO(content))
    return packed.getvalue()


@pytest.mark.parametrize("kind", ["zip", "", "gz", "bz2", "xz"])
def test_an_archive_is_read_like_a_folder(tmp_path, kind):
    [refused] = only(Rejected, read(tmp_path, archive(kind, MEMBERS), "dump.bin"))
    assert refused.position == "README.txt"
    assert list(imported(tmp_path / "home", tmp_path / "dump.bin")) == [("a.example", 1), ("b.example", 2)]
    assert RawStore(Home(tmp_path / "home")).contents().threads["observed_at"].dt.year().to_list() == [2024, 2025]


@pytest.mark.parametrize("kind", ["zip", "", "gz", "xz"])
def test_a_damaged_archive_never_passes_in_silence(tmp_path, kind):
    whole = archive(kind, {f"{number}.json": as_bytes(topic(number)) for number in range(3)})
    for cut in range(1, len(whole), len(whole) // 40):
        for damaged in (whole[:cut], whole[:cut] + b"\xff" * 9 + whole[cut + 9 :]):
            try:
                found = [one for one in read(tmp_path, damaged) if type(one).__name__ != "NextFile"]
            except UserError:
                continue
            assert {"bad", "notice"} & set(outline(found)) or outline(found) == [0, 1, 2], cut


def test_an_archive_that_expands_without_end_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GZIP_BYTES_OF_ANY_RATIO", 0)
    with pytest.raises(UserError, match="expands more than the limit"):
        read(tmp_path, archive("zip", {"a.json": b" " * 5_000_000}))
