import re
from pathlib import Path

import cuda_errors

PLAIN_GROUP_HELD = re.compile(r"\(\?:(?:[^()\\\n]|\\.|\([^()\n]*\))*\)(?:[*+?]|\{[\d,]+\})\+")


def test_a_group_under_a_possessive_quantifier_is_atomic():
    """Before Python 3.11.5, as on Debian 12, a plain group keeps the characters of a repetition that failed."""
    assert PLAIN_GROUP_HELD.search(r"\d+(?:\.\d+)*+")
    files = [path for path in Path(cuda_errors.__file__).parent.rglob("*") if path.suffix in (".py", ".yaml")]
    assert [path.name for path in files if PLAIN_GROUP_HELD.search(path.read_text(encoding="utf-8"))] == []
