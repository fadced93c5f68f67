"""Tell a bare blockquote that repeats someone else's earlier post from one that sets off the author's own paste."""

import re
import string
from collections.abc import Sequence

from cuda_errors.clean.blocks import Block, Body
from cuda_errors.model import Post

_SHORTEST_REPEAT = 10
"""Letters and digits; anything shorter is repeated by chance."""
_LOOK_BACK_POSTS = 200
_LOOK_BACK_BYTES = 200_000
"""With the posts above, this bounds the work for each blockquote, so that time stays linear in a huge thread."""
_OMISSION = re.compile(r"\.\.\.|…|\n\n")
_KEPT = (string.ascii_lowercase + string.digits).encode()
_IGNORED = bytes(byte for byte in range(128) if byte not in _KEPT)
_TYPOGRAPHY = re.compile("[\u00a0\u2000-\u21ff\ufdd0]")


def mark_repeats(posts: Sequence[Post], bodies: Sequence[Body]) -> None:
    """Turn each such blockquote of a thread into a quote, in place."""
    letters: dict[int, bytes] = {}

    def own_letters(index: int) -> bytes:
        if index not in letters:
            own = "".join(block.text for block in bodies[index].blocks if block.kind != "quote")
            letters[index] = _letters(own)[:_LOOK_BACK_BYTES]
        return letters[index]

    for index in range(1, len(posts)):
        for block in bodies[index].blocks:
            if block.in_blockquote and (pieces := _pieces(block)):
                budget = 2 * _LOOK_BACK_BYTES
                for earlier in (0, *range(index - 1, max(index - _LOOK_BACK_POSTS, 0), -1)):
                    if _same_person(posts[earlier], posts[index]):
                        continue
                    if _holds_in_order(own_letters(earlier), pieces):
                        block.kind, block.in_blockquote, block.language = "quote", False, None
                        block.quoted_author = posts[earlier].author
                        block.quoted_post_number = posts[earlier].post_number
                        break
                    if (budget := budget - len(own_letters(earlier))) <= 0:
                        break


def _same_person(one: Post, other: Post) -> bool:
    return (one.is_asker and other.is_asker) or (one.author is not None and one.author == other.author)


def _pieces(block: Block) -> list[bytes]:
    """The stretches between omissions, or none if the block cannot be a repeat."""
    pieces = [letters for piece in _OMISSION.split(block.text) if (letters := _letters(piece))]
    return pieces if sum(map(len, pieces)) >= _SHORTEST_REPEAT and not block.text.startswith(">>>") else []


def _letters(text: str) -> bytes:
    """Spacing, punctuation and case change when text is copied from a rendered page."""
    plain = text if text.isascii() else _TYPOGRAPHY.sub("", text)
    return plain.encode().lower().translate(None, _IGNORED)


def _holds_in_order(text: bytes, pieces: list[bytes]) -> bool:
    position = 0
    for piece in pieces:
        if (position := text.find(piece, position)) < 0:
            return False
        position += len(piece)
    return True
