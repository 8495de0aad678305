"""What a likeness costs, in the units of match/tuning.py. A score is a likeness of spelling, out of 100."""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    listed_slip: float = 0.15  # A sound-alike from words.yaml, or a word typed in two pieces.
    synonym: float = 0.12
    singular: float = 0.05  # A plural said for a singular, or "'s" for "has".
    plural: float = 0.1  # A singular said for a plural.
    progressive: float = 0.2  # "Rolling" for "roll".
    past_tense: float = 1.3  # "Varik attacked" tells a story, so it gets a question at most.
    same_letters: float = 0.25  # Swapped or doubled.
    typo: float = 0.3  # One slip in a word of six letters or more.
    short_typo: float = 0.55  # In a short word, a slip usually makes another word: "lock" is not "luck".
    same_sound: float = 0.4
    short_sound: float = 0.15  # More, when only three consonants agree.
    sound_score: int = 50  # The least for words that sound the same.
    short_sound_score: int = 60  # The same, with only three consonants.

    # The campaign's names.
    respaced: float = 0.1  # "Shadowwalker".
    inflected_name: float = 0.05  # On top of the inflection's own cost,
    most_inflection: float = 0.3  # which is capped, as a name has no tense.
    part_of_name: float = 0.25  # "Varron" for "Lord Varron".
    ordinary_part: float = 0.4  # The same, when the part is also a word of the grammar.
    near_name: float = 0.2  # Plus the share of its spelling that differs, halved if it sounds the same.
    name_score: int = 76  # The least, by spelling alone.
    heard_name_score: int = 45  # The least for a name that sounds the same.
    short_name_score: int = 65  # The same, with under three consonants.
    slip_score: int = 66  # The least for the one word of a name that differs.
    long_sound: int = 6  # A real word of so many sounds may be misheard in one of them.
    equal_fit: float = 0.12  # Names whose costs differ by less are offered together.

    # Numbers.
    article: float = 0.02  # "A" for one, and "no" for none.
    split: float = 0.12  # Taking only the start of a spelt number.
    odd_sides: float = 0.24  # "Twenty six sided dice" are twenty ordinary dice, not a d26.
    awaited_alike: float = 0.05  # "To" for two, where a number is expected.
    alike: float = 0.3  # The same, elsewhere.
    last_to: float = 0.5  # A last "to" is more often a sentence cut short than a two.
    number_typo: float = 0.4  # "Thre dice".

    # Evidence that a request was meant, where a telling word gives 1.
    omissible_worth: float = 0.15
    light_worth: float = 0.4
    keyword_worth: float = 1.4


TUNING = Tuning()
