"""Streaming is a shortcut past Beautiful Soup's tree: both must give the same blocks."""

from concurrent.futures import ThreadPoolExecutor

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString
from hypothesis import given
from hypothesis import strategies as st

from cuda_errors.clean.from_html import HtmlReader, read_html
from cuda_errors_tests.clean.real_threads import threads_in
from cuda_errors_tests.clean.strategies import HTML_PIECES
from cuda_errors_tests.shared_data import SHARED, needs_shared

NEVER_ENDED = ["<script>", "<!--", "<a href='", "<plaintext>", "<b>" * 400]
USUAL_POST = "<p>It fails – here:</p><pre><code class='lang-python'>x &lt; 1</code></pre>"


def walk(tag, reader):
    for child in tag.children:
        if isinstance(child, Tag):
            reader.start(child.name, child.attrs)
            walk(child, reader)
            reader.end()
        elif not isinstance(child, PreformattedString):
            reader.text(str(child))


def read_from_tree(html, thread_id):
    reader = HtmlReader(html, thread_id)
    walk(
        BeautifulSoup("<body>" + html, "lxml", multi_valued_attributes=None, preserve_whitespace_tags={"html"}), reader
    )
    return reader.finish()


@given(st.lists(st.sampled_from(HTML_PIECES), max_size=25).map("".join))
def test_any_markup_gives_the_blocks_of_the_tree(html):
    assert read_html(html, 1) == read_from_tree(html, 1)


@given(st.lists(st.sampled_from([*HTML_PIECES, *NEVER_ENDED]), max_size=9))
def test_a_post_leaves_nothing_behind_for_the_next(pieces):
    read_html("".join(pieces), 1)
    assert read_html(USUAL_POST, 1) == read_from_tree(USUAL_POST, 1)


def test_threads_may_read_at_once():
    posts = [f"<p>{number}</p>{USUAL_POST * 50}" for number in range(100)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read_html, posts, [1] * 100)) == [read_from_tree(post, 1) for post in posts]


@needs_shared
def test_every_real_post_gives_the_blocks_of_the_tree():
    compared = 0
    for folder in ("discourse", "stackexchange"):
        for thread in threads_in(SHARED / "corpus" / folder):
            for post in thread.posts:
                assert read_html(post.body, thread.thread_id) == read_from_tree(post.body, thread.thread_id), post.url
                compared += 1
    assert compared > 25_000
