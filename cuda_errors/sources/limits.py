"""How much a reader takes. Each limit is far above real use; docs/inputs.md states them."""

MIB = 1 << 20

MAX_RECORD_BYTES = 32 * MIB
MAX_POST_CHARACTERS = 2_000_000
MAX_TITLE_CHARACTERS = 10_000
MAX_NESTING = 256
MAX_VALUES = 1_000_000
MAX_EXCERPT_BYTES = MIB
MAX_BAD_RECORDS_IN_A_ROW = 20_000

# Real dumps expand about sevenfold, and gzip cannot pass about a thousandfold.
MAX_GZIP_RATIO = 200
GZIP_BYTES_OF_ANY_RATIO = 256 * MIB

RECORD_TOO_LARGE = f"the record is larger than the limit of {MAX_RECORD_BYTES // MIB} MiB"
RECORD_TOO_DEEP = f"the record is nested deeper than the limit of {MAX_NESTING} levels"
