"""Which sentences are made of two hearings, and how they rank, when the open recogniser only writes."""

from assistant.language.spoken.usage import Usage
from assistant.speech.hearing.fusion import Fusion
from assistant.speech.recognizers.opinion import Written
from assistant.speech.recognizers.recognizer import Guess, Word

USAGE = Usage({"character": ["Varik"]})


def candidates(first, second):
    guess = Guess(tuple(Word(word, 0, 0) for word in first.split()))
    fusion = Fusion([guess], USAGE.surprise, USAGE.rarity, ["Varik"], lambda _: True)
    return [" ".join(each.words) for each in fusion.beside(Written(second))]


def test_a_run_of_words_may_be_half_right_in_each_hearing():
    assert "we need more torches" in candidates("we need moor tortoise", "We knead more torches.")
    assert "open the door" in candidates("open the drawer", "Oven a door.")


def test_a_possessive_may_be_a_plural_unless_it_is_a_name():
    assert "we fight the guards" in candidates("we fight the guard's", "We fight the guard's.")
    assert "read variks sheet" not in candidates("read varik's sheet", "Read Varik's sheet.")


def test_names_and_numbers_are_no_rarer_than_each_other():
    assert USAGE.rarity(["varik", "two", "nineteen"]) == 0
    assert USAGE.rarity(["the"]) < 0 < USAGE.rarity(["falcon"]) < USAGE.rarity(["zzz"])
