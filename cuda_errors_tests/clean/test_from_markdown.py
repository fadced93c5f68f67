import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cuda_errors_tests.clean.cleaning import THREAD_ID, cooked, raw, shape


@pytest.mark.parametrize(
    "line",
    [
        r'File "C:\env\torch\__init__.py", line 4, in <module>',
        r'File "<string>", line 1, in __call__',
        r"\\server\share\_ops\.cache",
        "return forward_call(*args, **kwargs) + f(*a, **k)",
        "y = a * b * c ** 2 + d*e*f, 2**3 + 4**5",
        ">>> torch.cuda.is_available()",
        ">=2.1 is needed",
        "_call_impl and _lazy_init_ and x.add_(1)",
        "handlers[0](event) in <lambda>, grad_fn=<AddBackward0>",
        "rm *.so *.o && ls /usr/*/lib/*",
        "version `GLIBCXX_3.4.29' not found",
        "at::cuda::getCurrentStream x[:n:] https://a.example/a_b_c?x=1&copy=2",
        "a [quote] b [code] c <!-- d",
    ],
)
def test_an_unfenced_paste_is_unharmed(line):
    assert shape(raw(f"It says:\r\n{line}\r\nWhy?")) == [("prose", f"It says:\n{line}\nWhy?")]


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("**Use `a**b`** and *this*, _not that one_, ~~no~~", "Use a**b and this, not that one, no"),
        (r"CUDA\_HOME \[x\] &lt;3", "CUDA_HOME [x] <3"),
        ("Thanks :slight_smile: :+1:", "Thanks"),
        ("a <!-- hidden\n\n```\nstill hidden --> b", "a b"),
        ("`<!--` stays `-->`", "<!-- stays -->"),
        ("<details>\n<summary>The <b>log</b></summary>\n\nboom\n</details>", "The log\n\nboom"),
        ('[details="Log"]\nboom\n[/details]', "Log\nboom"),
        ("one<br>two", "one\ntwo"),
        ("“a” `“b”`", '"a" “b”'),
        ("Traceback:\n    ~~~~~~\n    * x\nend", "Traceback:\n~~~~~~\n* x\nend"),
    ],
)
def test_text(markdown, text):
    assert raw(markdown)["text"] == text


@pytest.mark.parametrize(
    ("markdown", "blocks"),
    [
        ("```\n> a\n[quote]b[/quote]\n# c\n```\nd", [("code", "> a\n[quote]b[/quote]\n# c"), ("prose", "d")]),
        ("````\n```\na\n```\n````", [("code", "```\na\n```")]),
        ("~~~\n  f(x)\n    ~~~~\n~~~\nb", [("code", "  f(x)\n    ~~~~"), ("prose", "b")]),
        ("```Error: boom\nmore```\nb", [("code", "Error: boom\nmore"), ("prose", "b")]),
        ("I get ```\nboom\n```", [("prose", "I get"), ("code", "boom")]),
        ("```\nnever closed", [("code", "never closed")]),
        ("1. Run\n   ```\n   if a:\n     b\n   ```", [("prose", "Run"), ("code", "if a:\n  b")]),
        ("- a\n\n    more", [("prose", "a\n\nmore")]),
        ("a [code]*b*[/code] c", [("prose", "a"), ("code", "*b*"), ("prose", "c")]),
        ("<pre><code>a &lt; b</code></pre>", [("code", "a < b")]),
        ("> a\n> > b\n> ```\n> c\n> ```\nd", [(">prose", "a\nb"), (">code", "c"), ("prose", "d")]),
        ("[quote]\nboom\n[/quote]", [(">prose", "boom")]),
        ("[quote=a]\n[quote=b]x[/quote]\n```\ny\n```\n[/quote]\nz", [("quote", "x\n\ny"), ("prose", "z")]),
    ],
)
def test_blocks(markdown, blocks):
    assert shape(raw(markdown)) == blocks


@pytest.mark.parametrize(
    ("attribution", "expected"),
    [
        (f'"ann, post:3, topic:{THREAD_ID}, full:true"', ("ann", 3)),
        (f'"Ann Lee, post:3, topic:{THREAD_ID}, username:ann"', ("ann", 3)),
        ('"ann, post:3, topic:5"', ("ann", None)),
    ],
)
def test_whom_a_quote_names(attribution, expected):
    (block,) = raw(f"[quote={attribution}]\nwords\n[/quote]")["blocks"]
    assert (block["quoted_author"], block["quoted_post_number"]) == expected


def test_links_and_pictures():
    row = raw(
        "See [the docs](https://a.example/x_(y)), <https://b.example> (or https://c.example/z).\n"
        '![oom|690x388](upload://abc.png) <img width="9" src="https://d.example/1.png"> [log|attachment](upload://d.txt)'
    )
    assert row["text"] == "See the docs, https://b.example (or https://c.example/z).\nlog"
    assert row["links"] == ["https://a.example/x_(y)", "https://b.example", "https://c.example/z"]
    assert row["image_count"] == 2


def test_an_issue_template_leaves_only_what_was_filled_in():
    row = raw(
        "### Checklist\n\n- [ X ] This is about the newest release.\n\n"
        "### GPU\n<!-- For example: A100, CUDA 12.1 -->\nT4\n\n"
        "### System\n\n- [x] Linux\n- [ ] Windows\n- [x] I have searched the open issues\n\n"
        "### Environment\n\n```text\nThe output of `python collect_env.py`\n```\n\n"
        "### Expected\n\nA clear and concise description of what should happen.\n\n"
        "### Anything else\n\n_No response_\n\n"
        "### It crashes with CUDA 12.4"
    )
    assert row["text"] == "GPU\n\nT4\n\nSystem\n\nLinux\n\nIt crashes with CUDA 12.4"


PARAGRAPHS = [
    "Plain words on\ntwo lines.",
    'It **fails** in `net.to("cuda")`, *again* -- it\'s "odd"...',
    "See [this page](https://a.example/p) and ![a plot](https://a.example/p.png)",
    "## A heading",
    "Steps:\n\n- one\n- two\n  - nested\n\nDone.",
    "Steps:\n1. first\n2. second\n\nDone.",
    "```python\nif a < b:\n    c(*d, **e)\n\nf()\n```",
    "Indented:\n\n    x = 1\n      y = 2\n\nDone.",
    "> RuntimeError: boom\n> at line 3",
    "> text\n>\n> ```\n> code\n> ```",
    "| GPU | Memory |\n|---|--:|\n| T4 | `16` GB |",
    "---",
]
RENDERER = MarkdownIt("commonmark", {"breaks": True, "typographer": True}).enable(["table", "smartquotes"])


@given(st.lists(st.sampled_from(PARAGRAPHS), max_size=5))
def test_markdown_gives_the_same_as_its_rendering(paragraphs):
    markdown = "\n\n".join(paragraphs)
    assert raw(markdown) == cooked(RENDERER.render(markdown))
