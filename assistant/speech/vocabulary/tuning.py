"""How phrases are weighted, and how sound-alikes are found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # Shares of the phrase list.
    hesitation_share: float = 0.03  # So that "um" is not heard as a command's word.
    unknown_share: float = 0.01  # For free text, and for a bare call.
    decoy_share: float = 0.0003  # Of each everyday word: more would take commands for talk.

    # Costs of a sound-alike. Only their proportions matter.
    less_likely: float = 0.25  # For a rarer way to say a letter.
    next_word: float = 0.3  # Fewer, longer words are heard more surely.
    near_sound: float = 0.45  # For a sound that is easily taken for the right one.
    no_vowel: float = 0.3  # A word with none is hard to hear.

    # Counts.
    phrase_copies: int = 2  # Beside everyday sayings, which would crowd out a game's own words and the names.
    most_sound_alikes: int = 8  # For a name, found or taught. Each is a rival of every command.
    most_extra: int = 3  # Words beyond the name's own, in a taught one. More would be talk.
    syllable_sounds: int = 4  # In the short words from which a taught name is strung.
    longest_sound_alike: int = 6  # In words. This and the rest bound the work.
    most_pairs: int = 500  # Of a name and its neighbour, listed in every way.
    most_ways: int = 24  # To say one word.
    beam: int = 6  # Strings of words that are carried on from each sound.
    longest_word: int = 24  # In letters.
    longest_piece: int = 8  # In sounds.


VOCABULARY = Tuning()
