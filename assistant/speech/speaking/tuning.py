"""How long the voice is waited for, and what may interrupt it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # Seconds.
    deadline: float = 4.0  # An engine that takes longer over a reply has hung.
    loading: float = 20.0  # The same for its first.
    piper_letter: float = 0.03  # Piper is slow enough to need longer for a long reply.
    first_rest: float = 10.0  # An engine that failed is left alone, so that replies do not wait on it,
    longest_rest: float = 600.0  # but is always tried again.
    reader_deadline: float = 10.0  # A screen reader that takes longer has hung.
    parting: float = 3.0  # For the last words to reach it.
    echo: float = 0.25  # For a reply to die away in the room and pass through the microphone's buffers.
    stall: float = 3.0  # A speaker that plays nothing for this long is lost.
    check: float = 2.0  # Between looks at which speaker is the default.
    awake: float = 2.0  # A speaker that has just played needs no waking.
    poll: float = 0.01  # How soon a rendered sentence is passed on.
    sentence_gap: float = 0.2  # Between sentences rendered apart, at the usual speed.
    longest_lag: float = 1.0  # Of an echo, even through Bluetooth.
    run_on: float = 0.45  # Within this, one reply's echo runs into the next.
    dying: float = 0.15  # How inexact a reply's start and end may be.

    # Shares of full scale.
    audible: float = 0.003  # A fainter tail is cut, since it would delay listening.
    waking_hiss: float = 0.0005  # Some speakers wake only for a signal. This one is too faint to hear.

    # Ratios of a microphone's level.
    above_usual: float = 3.0  # Over what it usually hears of the speaker, so that no echo interrupts.
    above_room: float = 4.0  # Over the room's own noise.
    faintest: float = 40.0  # Over one step of a sample, for a room that is silent.
    faded: float = 0.2  # To a word's peak, when that word is over.

    # Counts of the microphone's blocks.
    memory: int = 160  # Usual levels follow a change of volume within these.
    enough: int = 10  # Before the usual level is known.
    lead_in: int = 5  # Kept before a burst, for the soft start of "stop".
    pause: int = 5  # Ends a burst.
    no_echo: int = 12  # Longer than any gap in a reply, so a microphone that is silent for these does not hear it.
    longest_burst: int = 36  # Room for the wake phrase. A longer one is the new usual level.
    shortest_word: int = 4  # Anything shorter is a click,
    longest_word: int = 16  # and anything longer is not "stop" alone.

    # Counts in the phrase list.
    copies: int = 12  # Of "stop" and the wake phrase, to weigh against the decoys.
    decoys: int = 150  # Everyday words, for other talk to be heard as.


SPEAKING = Tuning()
