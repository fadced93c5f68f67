"""Tell the old mail below a reply that was sent by e-mail from the reply itself."""

import re

from cuda_errors.clean.blocks import PARAGRAPH, Block, Body

_HINTS = (
    "@",
    "wrote:",
    "écrit",
    "escribió",
    "scritto",
    "写道",
    "Original",
    "原始邮件",
    "发件人",
    "Sent:",
    "You are receiving",
)
_OLD_MAIL = re.compile(
    r"""^(?:
      # On Mon, 3 Mar 2025 at 09:12, Ann <ann@example.org> wrote:
      (?=[^\n]{0,60}?[0-9]{4})(?=[^\n]{0,200}?(?:[0-9]:[0-9]{2}|@))
      (?:(?:On|Am|Le|El|Em|Il|Op|在)\s[^\n]{0,200}+\n?)??[^\n]{0,200}?
      (?:(?:\bwrote|écrit|escribió|escreveu|scritto|写道|작성)\s? | @[\w.*-]{1,80}>\s?)[:：][^\S\n]*+$
      # From: Ann / Sent: Monday. A patch has no such second field.
    | (?:From|Von|De|Da|От|发件人)\s?[:：][^\n]{0,300}+\n(?:[^\n]{0,300}+\n){0,3}?
      (?:Sent|Send\stime|To|Gesendet|Envoyé|Enviado|Inviato|Отправлено|已发送|发送时间|收件人)\s?[:：]
    | -{2,}+\s?(?:Original(?:\s[Mm]essage)?|Replied\sMessage|原始邮件|回复的原邮件)\s?-{2,}
      # GitHub's footer, when the mail above it was trimmed.
    | (?:[—-]++\n)?You\sare\sreceiving\sthis\sbecause
    )""",
    re.MULTILINE | re.VERBOSE,
)


def mark_old_mail(body: Body) -> None:
    """In place, make the old mail and its header one quote block."""
    for index, block in enumerate(body.blocks):
        is_likely = block.kind == "prose" and any(hint in block.text for hint in _HINTS)
        if is_likely and (header := _OLD_MAIL.search(block.text)):
            _quote_from(body, index, header)
            return


def _quote_from(body: Body, index: int, header: re.Match[str]) -> None:
    block = body.blocks[index]
    above, below = body.blocks[:index], body.blocks[index + 1 :]
    if reply := block.text[: header.start()].rstrip():
        above.append(Block("prose", reply, block.in_blockquote))
    start = block.text[header.start() :]
    if block.in_blockquote or (below and below[0].in_blockquote and not block.text[header.end() :].strip()):
        # The old mail is marked as such, so unmarked text between its lines is the reply.
        quoted = [Block("quote", one.text) if one.in_blockquote else one for one in below]
        body.blocks = [*above, Block("quote", start), *quoted]
    elif above:  # else the reply is somewhere below, and nothing shows where
        old_mail = PARAGRAPH.join([start, *(one.text for one in below)])
        body.blocks = [*above, Block("quote", old_mail)]
        body.links = [link for link in body.links if link not in old_mail or any(link in one.text for one in above)]
