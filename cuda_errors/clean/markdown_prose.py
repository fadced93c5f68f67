"""The lines of Markdown between fences and quotes: headings, lists, tables, indented code and paragraphs."""

import re
import textwrap

from cuda_errors.clean.blocks import CELL, LINE, PARAGRAPH, BlockWriter
from cuda_errors.clean.markdown_inline import plain_line
from cuda_errors.clean.templates import is_instruction, is_placeholder, is_template_checkbox

_LINE_START = re.compile(
    r"(?P<rule>(?>[-*_] ?){3,}+$|={3,}+$)"
    r"|(?P<heading>#{1,6} +)"
    r"|(?P<item>(?:[-*+]|\d{1,3}[.)])[ \t]+(?:\[ ?(?P<box>[ xX]) ?\] +)?)"
    r"|\[[^\[\]]{1,100}\]: +(?P<reference>https?://\S+)$"
)
_TABLE_RULE = re.compile(r"\|? *:?-+:? *(?>\| *:?-+:? *)++\|?|\| *:?-+:? *\|")
_CODE_INDENT = 4


class ProseReader:
    def __init__(self, out: BlockWriter) -> None:
        self._out = out
        self._heading = ""
        self._heading_is_owed = False
        """A heading waits for its section's first text, so that a template's unanswered questions leave nothing."""
        self._section_is_unanswered = False
        self._list_indent = 0
        self._in_table = False

    def read(self, text: str, *, starts_line: bool) -> None:
        lines = text.split("\n")
        if not starts_line:
            self._write(plain_line(lines.pop(0), self._out))
            if lines:
                self._out.separate(LINE)
        after_blank = starts_line
        code: list[str] = []
        for number, line in enumerate(lines):
            content = line.strip()
            if not content:
                if code:
                    code.append("")
                elif number + 1 < len(lines) or number:
                    self._out.gap = PARAGRAPH
                after_blank, self._in_table = True, False
                continue
            indent = len(line[: line.index(content[0])].expandtabs(_CODE_INDENT))
            if (after_blank or code) and indent >= self._list_indent + _CODE_INDENT:
                code.append(line)
                continue
            self._end_indented(code)
            if after_blank and indent < self._list_indent:
                self._list_indent = 0
            if "|" in content and number + 1 < len(lines) and _TABLE_RULE.fullmatch(lines[number + 1].strip()):
                self._in_table = True
            self._read_line(content, indent, after_blank=after_blank)
            if number + 1 < len(lines):
                self._out.separate(LINE)
            after_blank = False
        self._end_indented(code)

    def write_heading(self) -> None:
        """Call before anything else of the section is written."""
        if self._heading_is_owed:
            self._heading_is_owed = False
            self._out.gap = PARAGRAPH
            self._out.text(self._heading)
            self._out.gap = PARAGRAPH

    def write_code(self, code: str, language: str = "") -> None:
        if is_placeholder(code.strip()):
            self._section_is_unanswered = True
        else:
            self.write_heading()
            self._out.code(code, language)

    def end_section(self) -> None:
        if not self._section_is_unanswered:
            self.write_heading()
        self._heading_is_owed = self._section_is_unanswered = False

    def _read_line(self, content: str, indent: int, *, after_blank: bool) -> None:
        if self._in_table:
            if not _TABLE_RULE.fullmatch(content):
                cells = (cell.strip() for cell in plain_line(content, self._out).split("|"))
                self._write(CELL.join(filter(None, cells)))
            return
        start = _LINE_START.match(content)
        if is_placeholder(content) or (self._heading_is_owed and is_instruction(content)):
            self._section_is_unanswered = True
        elif not start or (indent >= self._list_indent + _CODE_INDENT and not after_blank):
            self._write(plain_line(content, self._out))
        elif start["rule"]:
            self._out.gap = PARAGRAPH
        elif start["heading"]:
            self.end_section()
            self._heading, self._heading_is_owed = plain_line(content[start.end() :], self._out), True
        elif start["reference"]:
            self._out.link(start["reference"])
        else:
            self._read_item(content[start.end() :], start["box"], indent + start.end())

    def _read_item(self, item: str, box: str | None, indent: int) -> None:
        if box and is_template_checkbox(item, ticked=box != " ", heading=self._heading):
            self._section_is_unanswered = True
            return
        self._out.gap = LINE if self._list_indent else PARAGRAPH
        self._list_indent = indent
        self._write(plain_line(item, self._out))

    def _write(self, text: str) -> None:
        if text and not text.isspace():
            self.write_heading()
            self._out.text(text.lstrip() if self._out.gap else text)

    def _end_indented(self, lines: list[str]) -> None:
        if lines:
            self.write_code(textwrap.dedent("\n".join(lines)))
            lines.clear()
