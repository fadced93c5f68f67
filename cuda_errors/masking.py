"""Mask the credentials and e-mail addresses that people paste along with their errors."""

import re
from collections.abc import Callable
from typing import NamedTuple

MASK = "REDACTED"


class _Rule(NamedTuple):
    """The pattern's one group is the secret. Polars runs the patterns too, so they have no lookarounds."""

    pattern: str
    is_secret: Callable[[re.Match[str]], object] = bool


_PRIVATE_KEY = r"""
    -----BEGIN[\x20A-Z0-9]{0,20}\x20PRIVATE\x20KEY(?:\x20BLOCK)?-----
    ((?:(?:\s|\\[nr]){0,40}(?:[A-Za-z0-9+/=]{16,}|(?:Proc-Type|DEK-Info):\x20[\w,-]+))+  # a cut-off key too
     (?:(?:\s|\\[nr]){1,40}[A-Za-z0-9+/]{1,14}=+)?)
"""
_VENDOR_TOKEN = r"""\b(
      (?:hf|api_org)_[A-Za-z0-9]{30,}                          # Hugging Face
    | gh[pousr]_[A-Za-z0-9]{30,} | github_pat_\w{30,}          # GitHub
    | gl(?:pat|dt|rt)-[\w-]{20,}                               # GitLab
    | (?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b                    # AWS
    | AIza[\w-]{30,} | ya29\.[\w.-]{20,} | GOCSPX-[\w-]{20,}   # Google
    | LTAI[A-Za-z0-9]{12,30}\b                                 # Alibaba Cloud
    | sk-(?:proj|ant|svcacct|admin|or)-[\w-]{20,} | sk-[A-Za-z0-9]{20,}  # OpenAI, Anthropic and their kind
    | (?:gsk|r8|npm|rpa|[sr]k_live|dop_v1)_[A-Za-z0-9]{24,}    # Groq, Replicate, npm, RunPod, Stripe, DigitalOcean
    | (?:nvapi|xai)-[\w-]{60,} | (?:dckr_pat|wandb_v1)_[\w-]{26,}  # NVIDIA, xAI, Docker, Weights & Biases
    | pypi-AgE[\w-]{40,} | dapi[0-9a-f]{32}\b                  # PyPI, Databricks
    | xox[abeprs]-[\w-]{10,} | T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/[A-Za-z0-9]{24}  # Slack's tokens and webhooks
    | eyJ[\w-]{10,2000}\.eyJ[\w-]{5,}\.[\w-]*                  # a JSON web token
)"""
_URL_PASSWORD = r"""://([^\s/:"'<>]{0,100}:[^\s/"'<>]{1,300} | \w{32,300})@[\w\[]"""
_AUTHORIZATION = r"""(?:\b[Bb]earer | (?i:authorization)["']?[:=\x20]{1,3}["']?(?i:basic|token))\x20([\w.~+/=-]{12,})"""
_GIVEN = r"""\\?["']?\]?(?:[\x20\t]{0,3}[=:][\x20\t]{0,3}|\x20)\\?["']?"""
_NAMED_KEY = rf"""
    (?: (?i:token|secret|(?:api|access|secret|private|account|auth|license)[_\x20-]?key){_GIVEN}
      | [A-Z]_KEY{_GIVEN} | [?&](?:key|sig|(?:X-\w+-)?Signature)= | wandb\x20login\x20 | login\(key{_GIVEN}
      | /unsubscribe(?:-auth)?/ )
    ([\w+/%~-][\w+/%~.=-]{{7,}})
"""
_PASSWORD = (
    rf"""(?i:passw(?:or)?d|passphrase|_pass){_GIVEN}([^\s"'`,;()\[\]{{}}<>\\$*=:][^\s"'`,;()\[\]{{}}<>\\]{{2,}})"""
)
_EMAIL = r"""\b([\w.+-]{1,64}(?:@|%40)(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24})\b"""

_RANDOM_STRETCH = re.compile(r"[A-Za-z][0-9]+[A-Za-z]|[0-9]{3}[A-Za-z]|[A-Za-z][0-9]{3}|[A-Za-z0-9]{24}")
_NAME_IN_CODE = re.compile(
    r"None|null|[Tt]rue|[Ff]alse|str|(?i:(?:\w+[._])*passw(?:or)?d)|(?:self|args|os|config)\.\w+"
)
_NOT_A_DOMAIN = re.compile(
    r"self\..*|.*\.(?:data|weights?|grad|shape|mT|mH|py|so|sh|cu|txt|json|tar|gz|png|jpe?g|svg|whl"
    r"|service|socket|slice|scope|target|timer|mount)"
)
_NUMBER = re.compile(r"[0-9.]+[a-z]{0,2}")
_BEFORE_A_LOGIN = re.compile(r"(?:://|\bssh (?:-\w+ (?:\S+ )?)*)\Z")
_AFTER_A_LOGIN = re.compile(r":[~/]|:\S*[$#]| [~/]\S* ?[]$#%]| \S+\][$#]|[$#]\s|\(")


def _looks_random(found: re.Match[str]) -> bool:
    """Unlike `eos_token=tokenizer.eos_token`, `max_token: 10000000` or the path of a key file."""
    value = found[1]
    is_call = found.string.startswith(("(", "["), found.end())
    is_path = value.startswith(("/", "~/")) and len(value) != 40  # AWS's secret keys may start with a slash
    return bool(_RANDOM_STRETCH.search(value)) and not (is_call or is_path or _NUMBER.fullmatch(value))


def _is_password(found: re.Match[str]) -> bool:
    """Unlike the next word of a sentence, or code that fetches one."""
    value, before = found[1], found.string[found.start() : found.start(1)]
    if _NAME_IN_CODE.fullmatch(value) or found.string.startswith(("(", "["), found.end()):
        return False
    if before.lower().startswith("_pass"):  # compilers have passes too
        return before.startswith("_PASS=") and not value.isdecimal()
    is_flag = found.string.endswith("--", 0, found.start())
    return is_flag or before.endswith(("=", '"', "'")) or (before[-2] in "=: " and bool(re.search("[0-9]", value)))


def _is_email(found: re.Match[str]) -> bool:
    """Unlike `git@host`, a shell's prompt, a login, a systemd unit or the product `x@w.data`."""
    user, domain = re.split("@|%40", found[1])
    text, (start, end) = found.string, found.span()
    is_login = _BEFORE_A_LOGIN.search(text[max(start - 60, 0) : start]) or _AFTER_A_LOGIN.match(text, end, end + 200)
    return not (is_login or _NOT_A_DOMAIN.fullmatch(domain) or user == "git" or user.endswith(".git"))


_RULES = (
    _Rule(_PRIVATE_KEY),
    _Rule(_URL_PASSWORD),
    _Rule(_VENDOR_TOKEN),
    _Rule(_AUTHORIZATION, _looks_random),
    _Rule(_NAMED_KEY, _looks_random),
    _Rule(_PASSWORD, _is_password),
    _Rule(_EMAIL, _is_email),
)
_COMPILED = [(re.compile(rule.pattern, re.VERBOSE | re.ASCII), rule.is_secret) for rule in _RULES]
CANDIDATES = ["(?x)" + rule.pattern.replace(r"\b", r"(?-u:\b)").replace(r"\w", "[[:word:]]") for rule in _RULES]
"""For Polars, which finds the few texts that need `mask_secrets` far faster than Python."""


def mask_secrets(text: str) -> str:
    """The text with each token, key, password and e-mail address replaced by `REDACTED`."""
    for pattern, is_secret in _COMPILED:
        pieces, copied = [], 0
        for found in pattern.finditer(text):
            if is_secret(found):
                pieces += [text[copied : found.start(1)], MASK]
                copied = found.end(1)
        text = "".join([*pieces, text[copied:]])
    return text
