"""The words of dice, as patterns over a line whose numbers are in digits. A space stands for any gap, or none."""

import re
from functools import cache

from assistant.language.words.numbers import USUAL_SIDES, numbers_at
from assistant.language.words.tokens import tokenize
from assistant.language.words.tuning import TUNING

_SIGNS = str.maketrans("\u2212\u00d7\u00f7\u2019\t\n\u00a0", "-*/'   ")
_SIDED = ("sided", "sider", "siders", "faced")

WHOLE_NUMBER = r"\d+(?!\d|\.\d| point \d| and a half)"
NUMBER = r"(?P<n>\d*\.\d+|\d+(?: point \d+| and a half)?)(?!\d)"
HIGH = "highest|higher|high|best|better|top|biggest|bigger|largest|larger|greatest|greater|maximum|max"
LOW = "lowest|lower|low|worst|worse|bottom|smallest|smaller|lesser|minimum|min"
END = rf"(?:(?P<high>{HIGH})|{LOW})"
DIE = "(?:dices?|die)"
IT = "(?:it all|it|that|them|this|everything|all of (?:it|that)|the (?:total|result|roll|sum|damage|lot|whole thing))"
_A_TITLE = re.compile(r"\bd\s*(?:&|and|n)\s*d\b")
"""Or "D&D 5e" would be an exploding d5."""
ANY_DICE = (
    r"(?<![a-z'])(?:d|dee) (?:-? \d|%|f(?![a-z]{3})|percent)|\dd\(|(?:plus|minus|times|x)d\d|\d -? (?:side[dr]|faced)"
    rf"|\d [a-z]* {DIE}|percent|fudge|fate {DIE}|{DIE} (?:with|of) \d"
)
VERB = r"(?:roll|role|throw|toss|chuck)"
SAFE_LEAD = (
    "um|uh|er|hmm|ah|oh|hey|okay|ok|alright|all right|right|well|so|now|then|and|please|pls|kindly|just|oracle|quickly"
    "|go ahead|go on|let's|lets|let me|time to|(?:can|could|will|would) (?:you|we|i)|i'm (?:going to|gonna)"
    "|(?:i|we)(?:(?:'d| would) like| need| want| have)(?: you)? to|(?:i|we|you)(?:'ll| will)?"
)
SAFE_TAIL = "please|pls|plz|thanks|thank you|for (?:me|us)|now|then|okay|ok|real quick"
_HARM = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder|sneak attack"
    "|smite|bless|guidance|bane|(?:bardic )?inspiration|hex|hunter's mark"
)
_TESTS = (
    "strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha|acrobatics|arcana|athletics"
    "|deception|history|insight|intimidation|investigation|medicine|nature|perception|performance|persuasion|religion"
    "|stealth|survival|initiative|init|attack|atk|to hit|to-hit|hit points|hp|hit|healing|gold|stats|ability scores"
)
PURPOSE = rf"(?:{_TESTS})(?: (?:check|save|saving throw|roll))?"
HARM = rf"(?:(?:points )?(?:of )?(?:(?:{_HARM}) )?(?:damage|dmg)(?: roll)?|{_HARM}|points of healing)"

ARITHMETIC = (
    "plus|minus|negative|subtract\\w*|times|multipl\\w+|divid\\w+|half|halve\\w*|halving|doubl\\w+|tripl\\w+|quadrupl\\w+"
    "|twice|thrice|third|quarter\\w*|squared?|cubed|root|power|average|mean|meant|rather|median|middle|difference|product|rounded"
    f"|rounding|{HIGH}|{LOW}|maxed|maximi[sz]ed|(?:dis)?advantage|adv|dis|disadv|keep\\w*|drop\\w*|discard\\w*|re-?roll\\w*"
    "|explod\\w+|compounding|penetrating|crit|crits|critical|resist\\w+|vulnerab\\w+|modifier|bonus|penalty|proficiency"
    "|successes|each|per|separately|dc|ac|secret\\w*|private\\w*|hidden|gmroll|gmr|gr|blindroll"
)
"""Words that change a roll. To pass over one is to ask first."""


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """It never ends inside a word."""
    return anywhere(rf"(?:{pattern})(?:(?<![a-z])|(?![a-z'])|(?=d\d))")


@cache
def anywhere(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"\s*+"))


def in_figures(text: str) -> str:
    """In lower case and with digits for numbers, padded so that every word keeps its place."""
    line = [char.lower()[0] for char in text.translate(_SIGNS).replace("=>", ">=").replace("=<", "<=")]
    tokens, at = tokenize(text), 0
    while at < len(tokens):
        word, before = tokens[at].word, tokens[at - 1].word if at else ""
        after = tokens[at + 1].word if at + 1 < len(tokens) else ""
        # As in "roll to d six".
        misheard = before in ("roll", "role") and after == "d" and text[tokens[at + 1].end :][:1] == " "
        most = TUNING.awaited_alike if misheard else 0
        found = [(end, value) for end, value, cost in numbers_at(tokens, at, "number") if cost <= most]
        end, value = max(found, default=(at + 1, None))
        start, stop = tokens[at].start, tokens[end - 1].end
        sides = before in ("d", "dee") or (end < len(tokens) and tokens[end].word in _SIDED)
        # "Twenty six sided dice" can be parted in two ways, and a comma in brackets parts a list.
        unclear = (sides and end > at + 1 and value not in USUAL_SIDES) or (
            word.isdigit() and ("(" in text or "{" in text or after == "d" or "," not in text[start:stop])
        )
        if value is not None and not unclear and len(str(value)) <= stop - start:
            line[start:stop] = str(value).ljust(stop - start)
        at = end
    return _A_TITLE.sub(lambda title: "x" * len(title[0]), "".join(line))
