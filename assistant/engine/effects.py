"""What a turn does beyond its campaign. None of it is stored or undone, and it happens only if the turn is done."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import Protocol

from msgspec import Struct

from assistant.campaign.turn import Step
from assistant.settings import Value


class Cue(Enum):
    GOODNIGHT = auto()
    HUSH = auto()
    PAUSE = auto()
    SURPRISE = auto()
    """The dice turned the story, which gets a sound of its own."""
    READ_BACK = auto()
    """The reply only says back what was heard."""
    AT_LENGTH = auto()
    """The reply was asked for as a whole, so more of it is said at once."""
    TO_SCREEN_READER = auto()
    OWN_VOICE = auto()


class Chart(Struct, frozen=True):
    odds: tuple[tuple[str, float], ...]
    """Each outcome, and its probability from 0 to 1."""


class LastLook(Struct, frozen=True):
    state: Mapping[str, object]
    """Keys of the JSON state that hold for this turn only."""


class Prefer(Struct, frozen=True):
    key: str
    value: Value | None
    entry: str | None = None


class MoveTo(Struct, frozen=True):
    campaign: str
    game: str | None = None


class Rest(Struct, frozen=True):
    on: bool


class OpenMicrophone(Struct, frozen=True):
    on: bool


class LearnName(Struct, frozen=True):
    name: str


class Nod(Struct, frozen=True):
    text: str
    """An acknowledgement, which was all that the command had to say."""


class Dictate(Struct, frozen=True):
    on: bool


class Onward(Struct, frozen=True):
    step: Step
    """What "more" does, once the reply has been heard to its end."""


Effect = Cue | Chart | LastLook | Prefer | MoveTo | Rest | OpenMicrophone | LearnName | Nod | Dictate | Onward


class VoicePort(Protocol):
    """What a command can ask of a front end that listens."""

    def rest(self, on: bool) -> None: ...
    def open_microphone(self, on: bool) -> None: ...
    def learn_name(self, name: str) -> None: ...


def pass_to(voice: VoicePort, effects: Iterable[Effect]) -> None:
    for effect in effects:
        match effect:
            case Rest(on):
                voice.rest(on)
            case OpenMicrophone(on):
                voice.open_microphone(on)
            case LearnName(name):
                voice.learn_name(name)
