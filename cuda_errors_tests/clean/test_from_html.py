import pytest

from cuda_errors_tests.clean.cleaning import THREAD_ID, cooked, shape


def aside(inner, attributes=f'data-username="ann" data-post="3" data-topic="{THREAD_ID}"', title="ann:"):
    header = f'<div class="title"><div class="quote-controls"></div><img class="avatar" src="/a.png"> {title}</div>'
    return (
        f'<aside class="quote no-group" {attributes}>{header if title else ""}<blockquote>{inner}</blockquote></aside>'
    )


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>one<br>\ntwo</p>\n<p>three</p>", "one\ntwo\n\nthree"),
        ("<p>Call <code>x.cuda()</code> <em>once</em>, not twice.</p>", "Call x.cuda() once, not twice."),
        ('<p><a class="mention" href="/u/ann">@ann</a> thanks</p>', "@ann thanks"),
        ("<ul>\n<li>a<ul><li>b</li></ul></li>\n<li><p>c</p></li>\n</ul><p>d</p>", "a\nb\nc\n\nd"),
        ("<table><tr><th>GPU</th>\n<th>GB</th></tr><tr><td>T4</td><td>16</td></tr></table>", "GPU | GB\nT4 | 16"),
        ("<details><summary>Log</summary><p>boom</p></details>", "Log\n\nboom"),
        ("<p>a<!-- note --><script>b()</script><style>p{}</style> c &amp; d&nbsp;e</p>", "a c & d e"),
        ('<div class="poll"><ul><li>yes</li></ul><div class="poll-info">0 voters</div></div>', "yes"),
        ("<p>“it’s” … a → b<br>–flag —x ±1</p>", '"it\'s" ... a -> b\n--flag ---x +-1'),
        ("<p>‘a’ <code>‘b’ –c</code></p>", "'a' ‘b’ –c"),
        ("<pre>‘b’ … –c</pre>", "‘b’ … –c"),
        ("<pre>\x1b[1;31mred\x1b[0m\x00\r\nnext\rlast</pre>", "red\nnext\nlast"),
        ("<pre>[36m(pid=1)[0m #033[1ma e[1mb done[0m x[1m]</pre>", "(pid=1) a b done x[1m]"),
        ("https://example.org/only-an-address", "https://example.org/only-an-address"),
        ("<p>unclosed <b>bold</i></div> <p>next", "unclosed bold\n\nnext"),
        ("", ""),
    ],
)
def test_text(html, text):
    assert cooked(html)["text"] == text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>line 3, in <strong>init</strong></p>", "line 3, in __init__"),
        ("<p>line 3, in <strong>call</strong><br>x</p>", "line 3, in __call__\nx"),
        ("<p>torch.<strong>version</strong> says</p>", "torch.__version__ says"),
        ("<p>if <strong>name</strong> == ‘<strong>main</strong>’:</p>", "if __name__ == '__main__':"),
        ("<p><strong>getitem</strong> fails</p>", "__getitem__ fails"),
        (r"<p>C:\lib\torch_<em>init</em>_.py</p>", r"C:\lib\torch\__init__.py"),
        ("<p>the <strong>main</strong> point, <em>init</em> first</p>", "the main point, init first"),
        (
            "<blockquote>\n<blockquote>\n<blockquote><p>import torch</p></blockquote></blockquote></blockquote>",
            ">>> import torch",
        ),
    ],
)
def test_damage_to_an_unfenced_traceback_is_undone(html, text):
    assert cooked(html)["text"] == text


def test_code_keeps_its_indentation_and_language():
    row = cooked(
        '<p>See</p><pre><code class="lang-python">  x = a &lt; b\n\n  y\n</code></pre><pre><code class="lang-auto">z'
    )
    assert shape(row) == [("prose", "See"), ("code", "  x = a < b\n\n  y"), ("code", "z")]
    assert [block["language"] for block in row["blocks"]] == [None, "python", None]


def test_a_quote_with_its_code_links_and_pictures_is_not_the_authors():
    row = cooked(aside('<p><a href="https://a.example">Try</a><img src="/x.png"></p><pre>boom</pre>') + "<p>Done.</p>")
    assert shape(row) == [("quote", "Try\n\nboom"), ("prose", "Done.")]
    assert (row["text"], row["links"], row["image_count"]) == ("Done.", [], 0)
    assert (row["blocks"][0]["quoted_author"], row["blocks"][0]["quoted_post_number"]) == ("ann", 3)


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ('data-username="ann" data-post="3" data-topic="5"', ("ann", None)),
        (f'data-post="2" data-topic="{THREAD_ID}"', ("ann", 2)),
        ('data-post="99999999999999"', ("ann", None)),
        ('data-post="0"', ("ann", None)),
        ("", ("ann", None)),
    ],
)
def test_whom_a_quote_names(attributes, expected):
    (block,) = cooked(aside("<p>words</p>", attributes))["blocks"]
    assert (block["kind"], block["quoted_author"], block["quoted_post_number"]) == ("quote", *expected)


def test_nested_quotes_are_one_block():
    assert shape(cooked(aside(aside("<p>a</p>") + "<p>b</p>") + "c")) == [("quote", "a\n\nb"), ("prose", "c")]


@pytest.mark.parametrize("html", ["<blockquote><p>boom</p></blockquote>", aside("<p>boom</p>", "", title="")])
def test_a_blockquote_that_names_nobody_is_the_authors(html):
    assert shape(cooked(html)) == [(">prose", "boom")]


URL = "https://code.example/train.py"


@pytest.mark.parametrize(
    "preview",
    [
        f'<aside class="onebox" data-onebox-src="{URL}"><img><pre class="onebox"><code>boom</code></pre></aside>',
        f'<aside class="onebox"><header><a href="{URL}">code.example</a></header><p>boom</p></aside>',
        f'<p><a class="inline-onebox" href="{URL}">CUDA out of memory</a></p>',
        aside("boom", 'data-post="1" data-topic="5"', title=f'<a href="{URL}">Another topic</a>'),
    ],
)
def test_only_the_address_of_a_preview_stays(preview):
    row = cooked(f"<p>See</p>{preview}")
    assert shape(row) == [("prose", f"See\n\n{URL}")]
    assert (row["links"], row["image_count"]) == ([URL], 0)


def test_pictures_are_counted_but_captions_and_emoji_are_dropped():
    row = cooked(
        '<p>Look<img class="emoji" alt=":eyes:" src="/e.png"></p><div class="lightbox-wrapper">'
        '<a class="lightbox" href="https://forum.example/1.png"><img src="/1.png">'
        '<div class="meta"><span class="filename">oom</span> 800×600 12 KB</div></a></div><img src="/2.png">'
    )
    assert (row["text"], row["image_count"], row["links"]) == ("Look", 2, [])


@pytest.mark.parametrize(
    ("html", "blocks"),
    [
        ("<p>[quote=“ann”]a</p><p>b[/quote]c</p>", [("quote", "a\n\nb"), ("prose", "c")]),
        ("<p>Run [code]f(“x”)<br>g()[/code] now</p>", [("prose", "Run"), ("code", 'f("x")\ng()'), ("prose", "now")]),
        ("<p>[quote=ann]a</p><pre>b[/quote]</pre><p>c</p>", [("quote", "a\n\nb"), ("prose", "c")]),
        ("<p>[quote=ann]a[/quote] [quote=bo]mine</p>", [("quote", "a"), ("prose", "[quote=bo]mine")]),
    ],
)
def test_bbcode_that_an_import_left_unrendered(html, blocks):
    assert shape(cooked(html)) == blocks


@pytest.mark.parametrize("opener", ["<div>", "<blockquote>", "<b></i>", "<ul><li>", "<span></div>"])
def test_deep_nesting_loses_no_text(opener):
    assert cooked(f"<p>first</p>{opener * 5000}last")["text"] == "first\n\nlast"
