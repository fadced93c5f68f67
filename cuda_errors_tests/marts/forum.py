"""A small invented forum that gives every mart, query and part of the report something to show."""

import random

from cuda_errors.schema.errors import UNCLASSIFIED
from cuda_errors_tests.marts.rows import ASSERT, OOM, Rows

HOSTILE = '<script>window.hacked=1</script><img src=//x.invalid onerror="window.hacked=1">\'\x1b[31m'


def forum():
    rows, chance = Rows(), random.Random(5)
    for error, title in (
        (OOM, "Out of memory"),
        (ASSERT, f"Assert {HOSTILE}"),
        (UNCLASSIFIED, "Other"),
        ("x.rare", "Rare"),
    ):
        rows.add(
            "error_types",
            error_type=error,
            family=error.partition(".")[0],
            title=title,
            explanation=f"What `{error}` means.",
            causes=["A cause"],
        )
    rows.add("fix_types", fix_type="reduce_batch_size", title="Reduce the batch size", cause="resources")
    rows.add("fix_types", fix_type="empty_cache", title="Empty the cache")
    for number in range(200):
        error = (OOM, OOM, UNCLASSIFIED, None)[number % 4]
        solved = chance.expovariate(0.3) if number % 3 else None
        key = rows.thread(
            error,
            site=("a.test", "b.test")[number % 7 == 0],
            day=number * 3,
            solved=solved,
            reply=chance.random(),
            category="vision",
            fixed_in="2.2" if number == 1 else None,
            remedy=f"Halve it. {HOSTILE}",
        )
        rows.version(key, "pytorch", "2.1.0" if error == OOM else "1.13.1")
        rows.add("gpu_mentions", **key, gpu=chance.choice(["T4", "RTX 4090"]), role="asker")
        rows.add("library_mentions", **key, component="triton")
        if number % 5:
            rows.add("post_blocks", **key, post_number=1, kind="code")
        rows.fix(key, "empty_cache", "failed", post_number=1)
        if solved:
            rows.fix(key, "reduce_batch_size", "worked", "sole_remedy", sentence=f"Halve it. {HOSTILE}")
            rows.add(
                "thread_version_moves", **key, post_number=2, component="pytorch", to_version="2.2", direction="upgrade"
            )
    twins = {"day": 590, "title": HOSTILE, "signature": HOSTILE, "role": "cause"}
    rows.threads(15, ASSERT, category=HOSTILE, url="javascript:window.hacked=1", **twins)
    rows.threads(2, ASSERT, solved=1, helper=HOSTILE, **twins)
    rows.thread("x.rare", solved=1)
    return rows
