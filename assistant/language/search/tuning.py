"""The numbers that the search was tuned to, on benchmarks/rules_questions/tuning.txt."""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    most_terms: int = 24
    fetched: int = 30  # Passages taken from the index, by the question's own words and again with their like.
    most_weighed: int = 1_500  # Of a long book's passages, how many the index ranks: those with the rarest terms.
    reranked: int = 10
    glanced_at: int = 1
    within_reach: float = 2.5  # The ranker seldom makes up more than this, so it does not read those further behind.
    most_pieces: int = 480  # What the ranker reads for one question, which is most of the time taken.
    most_pieces_with_books: int = 310  # Searching them takes the rest of that time.

    rarity: float = 0.7  # The power of a word's inverse frequency. In a short book, any word is rare.
    weak_word: float = 0.3  # The weight of "get" or "happen", beside any other word.
    alike: float = 0.8  # How far a listed synonym stands for a word.
    cosines: tuple[float, float] = (0.4, 0.72)  # Between these, a word goes from unrelated to a synonym.
    in_heading: float = 0.8
    beside: float = 0.5  # A word of the next sentence or the last.

    by_coverage: float = 3.5
    by_wording: float = 2.6
    by_topic: float = 1.3
    by_heading: float = 1.0
    by_strangeness: float = 1.0
    by_ranker: float = 0.43

    answers: float = 0.2  # The least score at which a passage is given.
    near: float = -1.5  # From here its section is at least worth naming.
    second: float = 1.5  # A second sentence is given if it scores within this of the first.
    whole: float = 0.9  # From this coverage, one sentence is enough.

    # For dialogue/consulting.py. Scores run from about -6 to 12, and a chance is the network's for a rules question.
    lowest: float = -99
    highest: float = 99
    needed: tuple[tuple[float, float], ...] = ((0.9, -99), (0.4, 1.5), (0.1, 3.5), (0.03, 5), (0.005, 7), (0, 99))
    obvious: float = 3.5  # An answer that must score this much has the question's own words, so it comes first.
    unlikely: float = 0.02
    arguable: float = 0.25  # Below this chance, a sentence that the grammar reads closely stands.
    beats_a_sentence: float = 5.0
    beats_a_term: float = 7.5
    in_a_book: float = 2.0
    word_for_word: float = 0.15  # These four are costs of the grammar's reading.
    plainly_a_term: float = 0.3
    closely_read: float = 0.55
    loosely_read: float = 2.4


TUNING = Tuning()
