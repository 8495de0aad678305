"""The commonest sentences of a game, as buttons for a display."""

from msgspec import Struct


class Stepper(Struct, frozen=True):
    """A number that goes into a button's sentence. One that starts at zero is left out while it is zero."""

    label: str
    words: str
    """With {} where the number goes."""
    start: int = 0
    least: int = 0
    most: int = 6


class Button(Struct, frozen=True):
    label: str
    says: str


class Buttons(Struct, frozen=True):
    """A kit's offer. Each button says its sentence, then `first`, then the steppers' words joined by `between`."""

    buttons: tuple[Button, ...]
    steppers: tuple[Stepper, ...] = ()
    first: str = ""
    between: str = ""
