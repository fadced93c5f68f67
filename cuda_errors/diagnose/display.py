"""A diagnosis as HTML, for a notebook."""

import re
from html import escape

from cuda_errors.diagnose.results import Diagnosis, Step
from cuda_errors.diagnose.screen import ACTIONS


def as_html(diagnosis: Diagnosis) -> str:
    root = next((error for error in diagnosis.errors if error.is_root), None)
    parts = [f"<h4>{escape(root.title) if root else 'No fatal error was found'}</h4>"]
    if root:
        parts.append(f'<pre style="white-space: pre-wrap">{escape(root.message)}</pre>')
        parts.append(f"<p>{_prose(root.memory.message if root.memory else root.explanation)}</p>")
    parts += [f"<p>{_prose(finding.reason)}</p>" for finding in diagnosis.findings]
    parts.append(f"<p><b>What to do</b>: {ACTIONS[diagnosis.action]}</p>")
    parts.append(f"<ol>{''.join(map(_item, diagnosis.steps))}</ol>")
    # The classes keep a notebook from typesetting what stands between two dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _item(step: Step) -> str:
    command = f"<pre>{escape(step.command)}</pre>" if step.command else ""
    addresses = [url for url in step.links if url.startswith(("https://", "http://"))]
    links = "".join(f' <a href="{escape(url)}">[{number}]</a>' for number, url in enumerate(addresses, 1))
    return f"<li>{_prose(step.text)}{links}{command}</li>"


def _prose(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
