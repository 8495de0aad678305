"""The listening numbers. Scores are in the recogniser's units, natural logarithms of odds; lower is likelier."""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    # A guess's score.
    surprise: float = 0.9  # For each unit of surprise in its words.
    word_worth: float = 0.5  # Off, for each word, or short guesses would always win.
    unknown: float = 5.0  # For having unknown words.
    free_word: float = 3.0  # For each word taken as free text.
    hesitation: float = 3.0  # For each "um", which fits any sound.
    mending: float = 3.0  # For each unit of the parser's cost.
    unsure: float = 1.5  # For a reading that would be asked about.
    stranger: float = 2.0  # For a name that the table lacks.
    nonsense: float = 6.0  # For having no reading.
    most_read: int = 12  # Guesses, since parsing each takes time.

    # Doubt.
    too_close: float = 1.5  # The lead over a rival that means something else.
    too_close_if_harmless: float = 0.5  # The same, for a request that only reads.
    close_in_noise: float = 2.2
    strained: float = 3.0  # A score worse than most.
    poor_in_noise: float = 7.0  # A score that noise could have made.
    word_for_word: float = 3.0  # An exact sentence may score this much worse.
    as_listed: float = 0.03  # The parser's cost for an exact sentence,
    exact: float = 0.15  # for one with a slip,
    mended_in_noise: float = 0.4  # and for one with free text.
    odd: float = 18.0  # The most surprise in a sentence that is carried out unchecked,
    usual_surprise: float = 1.5  # beyond this for each word,
    odd_mending: float = 10.0  # counting this for each unit of the parser's cost.
    broken_off: float = 0.97  # The chance that more words follow, in a sentence that broke off.
    may_stand: float = 0.75  # Below this chance, a request that only reads is not worth a long wait,
    only_reads: float = 0.3  # so its chance is taken as this.

    # A sentence whose first words were lost.
    fewest_to_mend: int = 4  # Words that must be left,
    most_lost: int = 3  # and that may be put back.
    most_openings: int = 4  # That are tried.
    crisp: float = 0.3  # The most that the parser may then find to mend.

    # Expectation.
    history: int = 3  # Words looked back on.
    back_off: float = 4.0  # How readily a history gives way to a shorter one.
    unseen: float = 0.00001  # The chance of a word that no phrase has.
    article: float = 1.0  # People put "the" in or leave it out as they please, so it has a score and no history.
    free_text_likely: float = 0.35  # The chance from which free text is expected,
    longest_opening: int = 9  # within so many words.

    # Everyday usage.
    discount: float = 0.8  # Off each count, for what was never said.
    new_word: float = 0.0001  # The chance of a word that no saying has, among those that have no count.
    usual_rarity: float = 6.0  # The surprise in a usual word on its own.
    which_number: float = 2.0  # The surprise in any one number.
    any_word: float = 9.0  # The most surprise, on average, in the words of a note or a name.
    own_sentence: int = 3  # So many of the player's own words may be a sentence in themselves.
    cut_short: float = 0.8  # The chance that more words follow, in what only opens a sentence, as "all right" does,
    opening: float = 0.5  # and the chance that the listener then waits by.
    fewest_to_strand: int = 4  # Words. "What about" has broken off, and "what is it about" has not.
    offhand: float = 1.0  # Added to a guess's score, where it is priced as everyday talk and not as a command.
    unparsed: float = 2.0  # The most that such a guess pays for having no sure reading in the grammar.

    # How many sentences a recogniser is given.
    most_sayings: int = 20_000  # Twice as many slow it by a third, and it hears no better.
    samples: int = 14  # From the templates of an intent of weight 1.
    answer_weight: int = 6  # Times as many for an answer, which has many kinds.
    example_copies: int = 16  # Of each example;
    number_copies: int = 20  # more if it has a number, so that each is said;
    most_name_copies: int = 120  # and two for each name, up to this.
    bare_numbers: int = 2000  # Asked for a number, most people say just that. Otherwise "nine" is heard as "no".
    rare_a_word: float = 0.5  # For each word of an intent, so that most are said once,
    most_rare: int = 250  # up to this.
    even_samples: int = 4000  # In all, for a grammar without weights.
    polite_share: float = 0.12  # The share that is also said politely,
    please_last: float = 0.3  # and the share of those that end in "please".
    first_part: float = 0.6  # The chance of a part,
    second_part: float = 0.2  # and then of another.
    plainest_first: float = 1.2  # The power by which later wordings grow rarer.


TUNING = Tuning()
