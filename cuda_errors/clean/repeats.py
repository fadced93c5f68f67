"""Tell a bare blockquote that repeats someone else's earlier post from one that sets off the author's own paste."""

import re
import string
from collections.abc import Sequence

from cuda_errors.clean.blocks import Block, Body
from cuda_errors.model import Post

_SHORTEST_REPEAT = 10
"""Letters and digits; anything shorter is repeated by chance."""
# These bound the work for each post, so that time stays linear in a huge thread.
_LOOK_BACK_POSTS = 200
_LOOK_BACK_BYTES = 200_000
_BLOCKS_A_POST = 100
_OMISSION = re.compile(r"\.\.\.|…|\n\n")
_KEPT = (string.ascii_lowercase + string.digits).encode()
_IGNORED = bytes(byte for byte in range(128) if byte not in _KEPT)
_TYPOGRAPHY = re.compile("[\u00a0\u2000-\u21ff\ufdd0]")


def mark_repeats(posts: Sequence[Post], bodies: Sequence[Body]) -> None:
    """In place, make each such blockquote a quote, and give a quote that names only a person its post."""
    earlier_posts = _EarlierPosts(posts, bodies)
    for index in range(1, len(posts)):
        unplaced = [block for block in bodies[index].blocks if _is_unplaced(block)]
        for block in unplaced[:_BLOCKS_A_POST]:
            if source := earlier_posts.source_of(block, index):
                block.kind, block.in_blockquote, block.language = "quote", False, None
                block.quoted_author, block.quoted_post_number = source.author, source.post_number


class _EarlierPosts:
    def __init__(self, posts: Sequence[Post], bodies: Sequence[Body]) -> None:
        self._posts = posts
        self._bodies = bodies
        self._letters: dict[int, bytes] = {}

    def source_of(self, block: Block, index: int) -> Post | None:
        """The opening post if it holds the block's text, else the nearest post that does."""
        pieces = _pieces(block)
        budget = 2 * _LOOK_BACK_BYTES if pieces else 0
        for earlier in (0, *range(index - 1, max(index - _LOOK_BACK_POSTS, 0), -1)):
            if budget <= 0:
                break
            post = self._posts[earlier]
            named = block.quoted_author
            if post.author == named if named else not _same_person(post, self._posts[index]):
                if _holds_in_order(letters := self._own_letters(earlier), pieces):
                    return post
                budget -= len(letters)
        return None

    def _own_letters(self, index: int) -> bytes:
        if index not in self._letters:
            own = "".join(block.text for block in self._bodies[index].blocks if block.kind != "quote")
            self._letters[index] = _letters(own)[:_LOOK_BACK_BYTES]
        return self._letters[index]


def _is_unplaced(block: Block) -> bool:
    return block.in_blockquote or (block.kind == "quote" and block.quoted_post_number is None)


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
