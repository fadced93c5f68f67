"""A stream of bytes out of its gzip layer, in bounded memory."""

import zlib
from collections.abc import Iterable, Iterator

_MOST_OUTPUT = 1 << 20


class Gunzipped:
    """Iterate for the chunks. Unlike the gzip module, this gives all that a cut-off or damaged stream holds."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = chunks
        self.packed_bytes = self.unpacked_bytes = 0
        self.is_cut_off = False
        self.damage: str | None = None

    def __iter__(self) -> Iterator[bytes]:
        inflater = zlib.decompressobj(wbits=31)
        for data in self._chunks:
            output = b""
            while data or len(output) == _MOST_OUTPUT:
                if inflater.eof:
                    # Another member may follow, as after `cat a.gz b.gz`, or only padding.
                    if not (data := data.lstrip(b"\0")):
                        break
                    inflater = zlib.decompressobj(wbits=31)
                try:
                    output = inflater.decompress(data, _MOST_OUTPUT)
                except zlib.error as error:
                    self.damage = f"the gzip data is damaged ({error})"
                    return
                rest = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
                self.packed_bytes += len(data) - len(rest)
                self.unpacked_bytes += len(output)
                data = rest
                yield output
        self.is_cut_off = not inflater.eof
