"""The matcher's numbers. All are costs, unless they say otherwise.

An exact sentence costs 0, and a stray word 0.75. Evidence is about 1 for each telling word, name or number matched.
"""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    # Passing over a word.
    filler: float = 0.02  # "Um" and "please".
    little: float = 0.07  # "The" and "of".
    asking: float = 0.15  # A question word, in a request that only reads.
    repeated: float = 0.2  # One of the request's own words, said twice.
    owner: float = 0.25  # "What are her skills" is about her, not about skills.
    joiner: float = 0.36  # More than a second request, so that "undo that and roll" is not "undo that roll".
    correction: float = 0.6  # "Sorry" in mid-sentence, which is better read as a correction.
    stray: float = 0.75
    stray_after_stray: float = 0.4  # Unknown words come in runs.
    name: float = 1.0
    keyword: float = 1.3  # It changes what a request means,
    keyword_slip: float = 0.05  # and so does any word that is this near to it.
    number: float = 1.6  # The dearest, since it changes the dice.
    aside: float = 0.45  # A whole clause of narration, however long.
    more_aside: float = 0.2  # A second clause of the same story adds little.
    run_on: float = 0.85  # Narration with no pause to mark it off,
    shortest_run: int = 3  # of at least so many words.
    held_back: float = 0.25  # More, for each word of narration that denies or asks.
    narrated_share: float = 0.6  # The share of its cost that a name keeps in narration.
    cut_short: float = 0.3  # More, just after free text, to which the word probably belongs.

    # Parts, which may be said anywhere in a sentence.
    most_part_cost: float = 1.3
    most_skip_in_part: float = 0.1  # Only filler and little words may come inside one,
    skip_in_part: float = 0.03  # and at a little more than outside.
    and_part: float = 0.1  # "And" before one.
    parted: float = 0.5  # Parting a number from what it counts.

    # Words, names and numbers that match loosely.
    inflected: float = 0.1  # The most that a mere inflection costs.
    close: float = 0.2  # A word or name that costs more is weaker evidence:
    loose_word: float = 0.5  # such a word keeps this share,
    loose_name: float = 0.8  # such a name this,
    loose_number: float = 0.6  # and a sound-alike of a number this,
    unsure_number: float = 0.3  # once it costs so much.
    longer_name: float = 0.3  # Evidence, for a name's second and third words.
    loose_fit: float = 0.15  # A name that costs more must not swallow its neighbours, as in "Varik and":
    swallowed: float = 0.2  # each costs this,
    swallowed_name: float = 0.5  # and more if a name is spelt out among them.
    pronoun: float = 0.05
    idle_pronoun: float = 0.3  # When the table has nothing that it could stand for.
    pronoun_worth: float = 0.3  # Evidence.
    stranger: float = 0.55  # A name that the table lacks,
    longer_stranger: float = 0.2  # with this for each further word,
    longest_stranger: int = 3  # up to so many words.
    stranger_asked: float = 0.3  # More, since "is the bridge still standing" is for the oracle.
    stranger_worth: float = 0.2  # Evidence.

    # Free text. Where there are two, the first is for a name and the second for a phrase.
    name_after_comma: float = 0.8  # "The skill Stealth, Hazel attacks" is two requests.
    invoked_tag: float = 0.8  # In a question: tags that are invoked belong to the pool.
    longest_name: int = 8  # Words.
    longest_phrase: int = 40
    text: float = 0.1  # The rest of the line.
    text_worth: float = 0.15  # Evidence.
    label: float = 0.15  # A name or phrase, before its words are counted.
    label_worth: float = 0.45  # Evidence.
    name_word: float = 0.05  # Under the cost of passing over it, or labels would lose their ends.
    phrase_word: float = 0.004
    name_pause: float = 1.2  # A comma inside it.
    phrase_pause: float = 0.3  # In a question too.
    name_denial: float = 0.7  # "No" or "not" inside it.
    phrase_denial: float = 0.05
    name_keyword: float = 0.35  # A keyword or number inside it.
    phrase_keyword: float = 0.12
    label_joiner: float = 0.35  # "And" inside either.
    name_asking: float = 0.5  # "What" or "if" inside a name.
    name_filler: float = 0.5  # "Can you" and "for me" are not part of a name.
    late_capital: float = 0.3  # In "the gear Tin Lantern", the capital shows where the name starts.
    opening_filler: float = 0.3
    opening_little: float = 0.25  # Of a name.
    bad_ending: float = 0.4  # "The" or "please"; for a name, any filler.
    little_ending: float = 0.15  # Of a name.

    # Questions for the oracle.
    longest_question: int = 60  # Words.
    question: float = 0.5  # One that opens with its verb.
    bare_question: float = 1.0  # One that has only a question mark to show for it.
    question_word: float = 0.01  # Each word.
    rules_word: float = 0.4  # It may be about the rules, or a command that was not understood.
    unfinished: float = 1.0  # "Do we have, advantage" is not a question and its pool.
    question_worth: float = 2.0  # Evidence.

    # Corrections: "two, no three chance dice".
    repair: float = 0.25
    starting_over: float = 0.42  # Always possible, but it loses the most.
    echo: float = 0.04  # Less, for each of up to three words that the repair repeats.
    distance: float = 0.005  # For each word back to the slip,
    reach: int = 10  # up to so many words.
    unlike_start: float = 0.3  # The repair opens with another kind of word than the slip.
    unlike_word: float = 0.1  # Each word that replaces one of another kind.
    dropped_word: float = 0.03  # Each word that nothing replaces.
    longest_reason: int = 8  # Words between a signal and its repair.
    most_rewrites: int = 5  # Lines tried.
    longest_mended: int = 35  # Words. Each mending reads the line several times over, which a speech does not repay.
    longest_mended_twice: int = 20
    more_evidence: float = 0.1  # The most that evidence could make up for.

    # Choosing a reading.
    evidence_worth: float = 0.03  # Off the rank for each unit of evidence, so the fuller match wins a tie.
    later_guess: float = 0.15  # For each place down a recogniser's list.
    most_cost: float = 4.2  # The search stops here, just past the most that is ever asked about.
    rivals: float = 0.6  # How much dearer than the best a reading may be, and still win.
    clean: float = 0.3  # A slip or two, and no stray word.
    fillers: float = 0.06  # A few fillers.
    second_request: float = 0.3
    second_hope: float = 0.15  # The most that a second request could take off the rank.
    most_requests: int = 6  # In one breath, without asking.
    clear_request: float = 1.2  # Evidence for a second request that is never dropped; twice this amid noise.
    telling: float = 2.0  # Evidence for a command, where any words would do as an answer.

    # Doubt. The more of a sentence matched, the more it may cost.
    allowance: float = 0.2
    allowance_slope: float = 0.45  # More, for each unit of evidence.
    unmended: float = 0.18  # With no more mending than this,
    unmended_slope: float = 0.75  # each unit of evidence allows this,
    unmended_offset: float = 0.25  # less this.
    most_allowance: float = 3.0
    harmless: float = 0.25  # More, for a request that only reads.
    asking_margin: float = 0.9  # Beyond the allowance; less, with under two units of evidence.
    least_evidence: float = 0.25  # One little word is not enough.
    one_word: float = 1.0  # Evidence that a single stray word outweighs.
    talk: float = 0.05  # Amid small talk, a request may cost this,
    talk_slope: float = 0.3  # and this for each unit of evidence, squared.
    tie: float = 0.08  # Between the ranks of two intents.
    worth_asking: float = 1.5  # Evidence, for asking with the player's own words.
    lone_word: float = 0.6  # A line of one word that costs more is not asked about.


TUNING = Tuning()
