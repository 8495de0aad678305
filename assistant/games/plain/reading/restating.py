"""A doubtful request in its plainest words, since the player's own would not show what it was taken for."""

from assistant.language.match.parser import Request
from assistant.language.words.wording import listed

_PLAINLY = {
    "damage": "{amount} damage to {character}",
    "heal": "heal {character} {amount}",
    "set_hit_points": "{character} has {points} hit points",
    "set_initiative": "initiative {score} for {character}",
    "roll_check": "roll {what} for {character}",
    "roll_initiative": "roll initiative",
    "next_turn": "it is {next}'s turn",
    "end_fight": "end the fight",
    "leave_fight": "take {character} out of the fight",
    "delay": "delay until after {after}",
    "add_creatures": "add {name}, with {points} hit points",
}
_SAID_TOO = {"by", "unsure", "each", "number", "usually"}


def plainly(request: Request) -> str:
    """Empty if that would leave some of it unsaid."""
    said: dict[str, list[str]] = {}
    for slot, value in request.slots:
        said.setdefault(slot, []).append(listed(value, "or") if isinstance(value, tuple) else str(value))
    if "sides" in said and len(said["sides"]) == 1 and "amount" not in said:
        dice = f"{''.join(said.pop('count', ()))}d{said.pop('sides')[0]}"
        said["amount"] = [" plus ".join((dice, *said.pop("plus", ())))]
    if request.intent == "save_bonus" and "what" in said:
        return f"save that as {said['what'][0]}"
    wording = _PLAINLY.get(request.intent, "")
    if said.pop("same", None) and said.pop("half", None):
        wording = "half damage for {character}"
    told = {slot: listed(values) for slot, values in said.items() if f"{{{slot}}}" in wording}
    vague = any(text.startswith("@") for text in told.values()) or len(said.get("score", ())) > 1
    whole = len(told) == wording.count("{") and said.keys() <= told.keys() | _SAID_TOO
    return wording.format(**told) if whole and not vague else ""
