import frictionless
import polars as pl

from cuda_errors import schema
from cuda_errors_tests.homes import SITE, cli, files_holding, rows


def test_the_package_validates_and_holds_links_but_nobodys_words(published, tmp_path):
    cli("export", published.root, tmp_path)
    report = frictionless.validate(tmp_path / "datapackage.json")
    assert report.flatten(["message"]) == []
    assert {task.name for task in report.tasks} == schema.TABLES.keys()
    assert files_holding(tmp_path, "zq") == files_holding(tmp_path, "hacked") == []
    assert f"https://{SITE}/t/7/2" in pl.read_parquet(tmp_path / "posts.parquet")["url"]
    assert "CUDA out of memory" in pl.read_parquet(tmp_path / "signature_summary.parquet")["signature"]
    card = (tmp_path / "README.md").read_text(encoding="utf-8")
    assert rows(published.root, "SELECT build_id FROM builds")[0][0] in card
    assert f"| {SITE} | 7 | 7 | 7 | 2024-01-01 | 2025-02-04 |" in card


def test_text_comes_with_credit_and_leaves_with_the_next_export(published, tmp_path):
    cli("export", published.root, tmp_path, "--with-text")
    post = pl.read_parquet(tmp_path / "posts.parquet").filter(thread_id=7, post_number=2).row(0, named=True)
    assert (post["author"], post["author_url"]) == ("zqauthor", f"https://{SITE}/u/zqauthor")
    assert "zqreply" in post["text"] and "license" in post
    assert "belong to their authors" in (tmp_path / "README.md").read_text(encoding="utf-8")
    cli("export", published.root, tmp_path, "--since", 2025)
    assert files_holding(tmp_path, "zq") == []
    assert pl.read_parquet(tmp_path / "threads.parquet")["thread_id"].to_list() == [4]


def test_other_files_are_never_replaced(published, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "holds other files" in cli("export", published.root, tmp_path, status=1).stderr
    assert "part of the home" in cli("export", published.root, published.inbox / "study", status=1).stderr
    assert (tmp_path / "README.md").read_text() == "mine"
