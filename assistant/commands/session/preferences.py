"""How the assistant speaks. Each change is kept in the settings file, for every campaign."""

from typing import Any

from assistant import settings
from assistant.engine.asking import Refusal
from assistant.engine.effects import Cue, Prefer
from assistant.engine.kit import Kit, Traits
from assistant.engine.play import Play
from assistant.language.words.wording import summed_up
from assistant.settings import Settings

KIT = Kit("commands/session/preferences")

NATURAL = "natural "
"""Starts the spoken name of each Piper voice."""

_CONTROL = Traits(control=True, aside=True, needs_disk=False)
_PACES = {"little": 0.5, "much": 2.5}
_DETAIL = {"brief": "I will be brief", "normal": "Normal detail", "full": "Full detail, with every die"}


def _now(play: Play, key: str) -> Any:
    wanted = (each.value for each in reversed(play.effects) if isinstance(each, Prefer) and each.key == key)
    return next(wanted, getattr(settings.current(), key))


def _keep(play: Play, key: str, value: settings.Value) -> None:
    play.effects.append(Prefer(key, value))


def _turn_dial(play: Play, key: str, step: int, unit: str, ends: tuple[str, str]) -> None:
    slots, (least, most) = play.slots, settings.limits(key)
    old = new = _now(play, key)
    if "reset" in slots:
        new = getattr(Settings(), key)
    elif "value" in slots:
        new = slots.number("value")
        if not least <= new <= most:
            raise Refusal(f"That runs from {least} to {most} {unit}.")
    elif "way" in slots:
        new = min(most, max(least, old + round(slots.number("way") * step * _PACES.get(slots.word("pace"), 1))))
        play.say(f"That is my {ends[new == most]}" if new in (least, most) else "")
    if new != old:
        _keep(play, key, new)
    play.say(f"{key.replace('_', '-')} {new} {unit}" if key != "speed" else f"{new} {unit}")


@KIT.handles("hush", **_CONTROL)
def hush(play: Play) -> None:
    play.effects.append(Cue.HUSH)
    play.say("Stopped")


@KIT.handles("set_speed", **_CONTROL)
def set_speed(play: Play) -> None:
    _turn_dial(play, "speed", 40, "words a minute", ("slowest", "fastest"))
    if "again" in play.slots and (last := play.outside.last):
        play.doing.secret = last.secret
        play.sentences[-1] = last.text


@KIT.handles("set_volume", **_CONTROL)
def set_volume(play: Play) -> None:
    _turn_dial(play, "volume", 20, "percent", ("quietest", "loudest"))


@KIT.handles("set_lead_in", **_CONTROL)
def set_lead_in(play: Play) -> None:
    _turn_dial(play, "lead_in", 300, "milliseconds", ("shortest", "longest"))


@KIT.handles("set_voice", **_CONTROL)
def set_voice(play: Play) -> None:
    slots, voices, now = play.slots, list(play.outside.voices), _now(play, "voice")
    if "reset" in slots:
        _keep(play, "voice", "")
        play.say("This is my usual voice")
    elif "list" in slots:
        play.say(summed_up(voices, "voice", "To list the voices, run: tableside voices"))
    elif "natural" in slots:
        natural = next((voice for voice in voices if voice.startswith(NATURAL)), None)
        if natural is None:
            raise Refusal("To get a natural voice, run: tableside voices fetch.")
        _use(play, natural)
    elif "voice" in slots:
        _use(play, slots.pick("voice", voices, "voice"))
    elif not voices:
        # Text play cannot ask the speech engine for names, but a voice's number does as well.
        _keep(play, "voice", str(int(now) + 1 if now.isdecimal() else 2))
        play.say("I will use the next voice when I speak")
    elif len(voices) == 1:
        raise Refusal("I have only this voice. To get another, run: tableside voices fetch.")
    else:
        place = int(now) - 1 if now.isdecimal() else voices.index(now) if now in voices else 0
        _use(play, voices[(place + 1) % len(voices)])


def _use(play: Play, voice: str) -> None:
    _keep(play, "voice", voice)
    play.say(f"This voice is {voice}")


@KIT.handles("set_detail", **_CONTROL)
def set_detail(play: Play) -> None:
    level = play.slots.word("level")
    if level == "more":
        level = "normal" if _now(play, "detail") == "brief" else "full"
    _keep(play, "detail", level)
    play.say(_DETAIL[level])


@KIT.handles("set_sounds", **_CONTROL)
def set_sounds(play: Play) -> None:
    on = bool(play.slots.number("on"))
    _keep(play, "sounds", on)
    play.say(f"Sounds are {'on' if on else 'off'}")


@KIT.handles("set_screen_reader")
def set_screen_reader(play: Play) -> None:
    on = bool(play.slots.number("on"))
    _keep(play, "screen_reader", on)
    play.effects.append(Cue.TO_SCREEN_READER if on else Cue.OWN_VOICE)
    leaving = "I now leave the talking to your screen reader. To hear me again, say: screen reader mode off"
    play.say(leaving if on else "I am speaking again")


@KIT.handles("pronounce")
def pronounce(play: Play) -> None:
    word = play.slots.name("word", "Which name?")
    entry = next((known for known in settings.current().pronunciations if known.casefold() == word.casefold()), word)
    sound = None if "reset" in play.slots else play.slots.name("sound", f"How should I say {word}?").strip(".!\"'")
    play.effects.append(Prefer("pronunciations", sound or None, entry))
    play.say(f"I will say {word} like that" if sound else f"I will say {word} as it is spelt")
