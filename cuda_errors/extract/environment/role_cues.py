"""The wordings that tell a failing set-up from a working one, and a report from advice. All read lower-case text."""

import re
from functools import cache

_PATTERNS = {
    "sentence_end": r"[.!?]+(?:\s|$)|[\n。]",
    "clause_end": (
        r"\b(?:but|however|whereas|while|although|though|yet|except|until|before|because)\b|;| - | — "
        r"|,(?= (?:and )?(?:i|we|it|my|so|now|then|not|which)\b)|(?:(?<=works)|(?<=fine)|(?<=fails)),"
        r"| and (?=i |i'm |my |(?:it |now |then )?(?:fails?|crash|not\b|\w+ version ))"
    ),
    "success": (
        r"\b(?:works|worked|(?:used to|does|did|all|both|things|they|seems? to|appears? to|now) work"
        r"|(?:(?:is|was|it's|its|now|got it|started|been|everything's|(?:they|both|things) are)"
        r"(?: \w+ly| now| all)?) working"
        r"|(?:runs?|ran|running|work|working|trains?|trained|builds?|compiles?|loads?|passes|went)"
        r"(?: just| perfectly| totally| completely| all)? "
        r"(?:fine|ok|okay|well|smoothly|correctly|successfully|normally|perfectly|great)"
        r"|(?:is|was|are|'s)(?: just| all)? (?:fine|ok|okay)|succeed(?:s|ed)"
        r"|^working (?:set-?up|config\w*|versions?|combination)"
        r"|fixed(?![ -](?!(?:it|the|this|that|my|by|in|after|when|with|for|now)\b)\w)|solved|resolved"
        r"|(?:fixes|solves|resolves) (?:it|the|this|my)|did (?:the trick|it)|helped|went away|goes away"
        r"|(?:is|was|are|'s) gone|disappear(?:ed|s)|all good|(?:the )?(?:fix|solution) (?:for me )?(?:was|is)"
        r"|(?:no|without(?: any)?|(?:never|not|n't) (?:had|have|see|get)(?: any| this| the| that)?) (?:more |such )?"
        r"(?:problems?|issues?|errors?|crash(?:es)?)"
        r"|(?:not|n't|no longer) (?:happen|occur|appear|crash|fail|reproduce)(?:e?s)?|no longer (?:see|get))\b"
    ),
    # Ends just before a word of success, and takes it back or puts it in doubt.
    "not_so": (
        r"(?:n't|\b(?:not|never|no longer|nothing|none|neither|nor|cannot|cant|dont|doesnt|didnt|if|whether|hope"
        r"|hopefully|should|would|will|might|may|could|maybe|wonder|how|be|want|trying))\b[^,]{0,50}$"
        r"|(?:nvcc|smi|devicequery|samples|\bi|\bwe|i've|i have) $"
    ),
    "failure": (
        r"\b(?:fail(?:s|ed|ing)?|crash(?:es|ed|ing)?|broke|breaks|broken|hangs?|throws?|raises?|persists?|no luck"
        r"|no avail|(?:is|came|comes) back|returned|same (?:error|issue|problem|result)"
        r"|(?:get|gets|got|getting|gives?|see) (?:this|the|an|that|the following) (?:error|issue|problem)"
        r"|(?:not|n't|never) (?:work|help|fix|solve|run)\w*|still)\b|n't (?:work|help)"
    ),
    "change": (
        r"\b(?:(?:up|down)grad|updat|(?:re-?)?install|switch|revert|roll|mov|chang|pinn?|replac|swapp?|went|go|rebuil"
        r"|tri|try)(?:e|ed|ing|t)?\b"
    ),
    "left_behind": (
        r"\b(?:from|instead of|rather than|replac(?:ed|ing)|uninstall(?:ed|ing)?|remov(?:ed|ing)|was (?:using|on)|had)"
        r"(?: the| my| an?)?(?: old)?(?: (?!to\b|with\b|and\b)[a-z+-]+){0,2}[ =v`]{0,3}$"
    ),
    "about_that": (
        r"\W{0,4}(?:and |after that,? |then |so )?"
        r"(?:that|this|it|now|everything|all|the (?:problem|issue|error)|problem|works|worked|fixed|solved|no more)\b"
    ),
    "suggestion": (
        r"\b(?:requires?(?! grad)|required|needs|(?:you|i|we) need to (?:install|(?:up|down)grade|update)|depends on"
        r"|was built for|dependency of)\b[^,]{0,30}$"
        r"|\b(?:requirements? (?:is|are|of)|you (?:may|might|can|could|should|need|must)|recommend\w*|suggest\w*"
        r"|minimum|at least|please (?:\w+ )?(?:install|use|update|upgrade|try)"
        r"|(?:should|shall|do|can|could|must) (?:i|we) (?:\w+ )?"
        r"(?:(?:up|down)grade|install|switch|buy|get|try|go|update)"
        r"|(?:i|we)(?: will|'ll| might| may| could| should) (?:\w+ )?(?:try|(?:up|down)grade|install|switch|buy|update)"
        r"|going to (?:try|buy)|(?:planning|plan|want) to (?:buy|get|(?:up|down)grade)|thinking (?:of|about)"
        r"|considering"
        r"|(?:docs?|documentation|readme|tutorial|guide|website|paper|authors?|repo) "
        r"(?:says?|states?|uses?|used|mentions?|lists?))\b[^,]{0,60}$"
    ),
    "someone_else": (
        r"\b(?:colleague|co-?worker|friend|teammate|someone|somebody|another user|other (?:people|users))s?\b"
    ),
    "yours": (
        r"\b(?:your|you(?:'re| are| were| seem to be) (?:using|running|on)|you(?:'ve| have)?(?: installed| have))"
        r"(?: (?!to\b)[\w+.-]+){0,2}[ =v(`]{0,3}$"
    ),
    "conditional": r"\b(?:if|unless|whether|once|when|sure|ensure|in case|(?:do|are|did|have) you)\b",
    "mine": (
        r"\b(?:my|mine|our|for me|(?:i|we)(?:'m| am|'re| are| was| were)(?: also| currently| still)? "
        r"(?:using|running|on|seeing|getting|having|facing|working)"
        r"|(?:i|we)(?:'ve| have| had)?(?: also| just| currently)? "
        r"(?:have|had|use|used|run|ran|get|got|see|tried|tested|installed|upgraded|downgraded|updated|hit|met"
        r"|encounter\w*))\b"
        r"|(?:^|(?<=\n))(?:running|tested|testing|using|seeing)\b"
    ),
    "instruction": (
        r"\b(?:you|your|try|please|should|could|would|recommend\w*|suggest\w*|make sure|need to|consider)\b"
        r"|^\W*(?:install|use|upgrade|downgrade|update|switch|run|download|check)\b"
    ),
    "me_too": (
        r"\b(?:same (?:here|issue|problem|error|bug|question|thing)|similar (?:issue|problem|error)|me too"
        r"|(?:also|too) (?:have|having|get|getting|see|seeing|facing|hit|experienc\w+|encounter\w*)"
        r"|(?:i|we)(?:'m| am|'re| are)? (?:get|got|getting|hit|facing|seeing|having|have|encounter\w*) "
        r"(?:this|the following|an? (?:error|problem|issue)))|^\+1\b"
    ),
    "experience": (
        r"\b(?:i|we|me|worked|(?<!was )(?<!been )solved|succeeded|helped|did the trick|went away"
        r"|fixed (?:it|the|this)|works? (?:fine|well|now|great))\b"
    ),
    "solved": (
        r"\b(?:solved|fixed|resolved|did the trick|went away|(?:works|working|fine|gone) now"
        r"|now (?:it |everything )?(?:works|is working|runs)|(?:it|that|this) worked)\b"
    ),
    "relapse": r"\b(?:error|problem|issue|crash|it) (?:is back|came back|comes back|returned|reappear\w*)",
    "new_state": r"\b(?:now|finally|ended up|current(?:ly)?|solution|fix)\b",
    "setup_word": (
        r"\b(?:environment|env|set-?up|versions?|config\w*|machine|combination|system)\b"
        r"|work(?:s|ed)(?: fine)?(?: with| on| in)?:$"
    ),
    "printed": r"traceback \(most|file \"|-packages[/\\]|pytorch version:|driver version:|error:",
    "install_command": r"\b(?:pip3?|conda|mamba|apt|apt-get|uv|docker) (?:install|add|pull|create)\b",
}


@cache
def cue(name: str) -> re.Pattern[str]:
    """Compiled on first use: a pasted log needs few of them, and a cold start pays for each."""
    return re.compile(_PATTERNS[name], re.ASCII)
