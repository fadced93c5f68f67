"""Whose set-up a mention describes, and whether it fails or works."""

from typing import Literal

from cuda_errors.extract.results import Role

Speaker = Literal["opening", "asker", "reply"]
"""The thread's title or first post, a later post by the asker, or anyone else's post."""


class RoleReader:
    def __init__(self, lowered: str, code_spans: list[tuple[int, int]], speaker: Speaker) -> None:
        self._speaker = speaker

    def role(self, start: int, end: int) -> Role:
        return "advice" if self._speaker == "reply" else "asker"
