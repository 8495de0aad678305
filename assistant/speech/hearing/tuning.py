"""Why the listener waits, and whom it believes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # Seconds.
    lead_in: float = 0.3  # Kept before speech, whose start is soft.
    word_margin: float = 0.15  # Kept beside words that are heard again alone.
    slack: float = 0.2  # A word's times are only so exact.
    spotting_step: float = 0.1  # Between running guesses, each of which costs time.
    feeding_step: float = 0.2  # Vosk traces its best path back for each piece of sound, up to this long.
    settle: float = 0.4  # A word shows in the running guess before it is over.
    look_back: float = 1.3  # Heard again before a glimpsed call, since a glimpse can be late.
    wake_word: float = 0.55  # Allowed for each word of the wake phrase.
    longest_stretch: float = 20.0  # A decoder slows and grows as one stretch goes on.
    stretch_overlap: float = 1.5  # So that a call survives the cut between two stretches.
    still: float = 1.0  # A room that has been still this long needs no decoding.
    onset_overlap: float = 0.8  # With no call, speech may have begun this long before it is noticed.
    breath: float = 0.5  # The pause that must follow a command after a faint call.
    before_reply: float = 0.6  # From a command's end, to see whether its speaker goes on.
    longest_sequel: float = 6.0  # The reply waits for what then follows, which may be only talk.
    after_faint_call: float = 8.0  # Whatever runs on for longer is talk, and costly to follow.
    shortest_unknown: float = 0.6  # With no call, shorter nonsense is a cough or a clatter of dice.
    talk_before: float = 1.2  # Talk that stopped longer ago has left the room to the caller.
    lately: float = 2.5  # A faint call is compared with this much of the talk before it.
    unused_lag: float = 0.25  # Isolation that is only kept ready runs this seldom, which halves its work.
    run_up: float = 0.7  # From this much earlier talk, isolation learns which voices to turn down.
    soft_start: float = 0.5  # The voice's own, before its first loud sound.
    syllable: float = 0.2  # The least sound whose level can be judged.
    short_word: float = 0.4  # This much voice between two words is a word that was missed.
    word: float = 0.5  # Sound that trails on for longer is talk, and no soft last word.
    hush: float = 0.2  # Silence that prompts a transcription.
    lull: float = 0.45  # The same, when only the caller's voice has stopped.
    unbroken: float = 3.5  # Speech with no lull is transcribed after this long anyway.
    waiting: float = 0.7  # After a bare call, before the chime that says it was heard.
    long_gap: float = 0.85  # Words after such a gap may be cut off cheaply,
    gap: float = 0.2  # and so may those after this one,
    long_talk: float = 1.5  # if they run on for this long.
    answer_window: float = 8.0  # An answer needs no call for this long.
    answer_pause: float = 0.7  # The quiet that must lie on both sides of an answer.
    remark: float = 0.6  # After this much talk, a "yeah" may be for someone else.

    # Seconds of pause that end a command.
    goes_on_chances: tuple[float, ...] = (0.0, 0.28, 0.45, 0.7, 0.97)  # That the sentence goes on,
    pauses: tuple[float, ...] = (0.25, 0.3, 0.85, 1.1, 1.5)  # and the pause at each chance.
    doubtful: float = 0.85  # More words may settle a doubt.
    dictating: float = 0.8  # People pause to choose their own words.
    unfinished: float = 1.5  # The words make no sentence yet.
    hesitating: float = 2.5  # After "um".
    after_wake: float = 5.0  # Time to think after a bare call.
    passage_pause: float = 1.0  # In a dictation.
    dictation_lapses: float = 120.0  # Whoever forgot to stop it must not have the table's talk kept.
    longest_aside: float = 4.0  # However long the same voice talks on.
    halting: float = 1.5  # A factor: someone who has paused once gets this much longer the next time.

    # Decibels over the room's floor.
    stir: float = 4.0  # Worth the spotter's work.
    onset: float = 8.0  # Worth hearing as speech with no call.
    above_floor: float = 9.0  # No longer silence.

    # Decibels under the caller's voice.
    below_voice: float = 30.0  # Breath and reverberation trail this far under a voice.
    quiet_room: float = 25.0  # Fainter sound is not taken for words.
    disturbed: float = 21.0  # If isolation took out anything louder, someone talked over the caller.
    lowest_line: float = 20.0  # The caller's softest words.
    line_after_own_talk: float = 16.5  # The same, when the caller's own chat hides the room's level.
    speaking: float = 12.0  # Loud enough to be a word that was missed.
    answer_as_loud: float = 10.0  # A "yeah" that is fainter came from another seat,
    answer_over_talk: float = 6.0  # and amid talk, so did any answer fainter than this.
    apart: float = 7.0  # A dip this deep is a pause.
    same_voice: float = 5.0  # Words that were cut off may still be the caller's.
    nearer: float = 4.0  # Talk this much fainter is from farther off.
    lone_word: float = 3.0  # A word on its own is seldom as loud as the loudest of a call.
    inseparable: float = 2.0  # Isolation was not trained to part louder talk from the voice.

    # Other decibels. The line is the level below which sound may be other people's talk.
    turned_down: float = 6.0  # The least that isolation takes off talk. Other noise gets the same allowance.
    new_voice: float = 3.0  # A voice this much louder is followed in place of the last.
    faint: float = 2.0  # Doubtful words this far under the line are dropped.
    decibels_a_unit: float = 1.5  # The louder a word is, the more it costs to cut off.

    # In the units of Guess.behind.
    clear_lead: float = 4.0  # A call so far ahead of its rivals is answered, whatever follows.
    likely_lead: float = -4.5  # A call that leads by less needs a plain command after it.
    least_lead: float = -5.0  # A glimpse that leads by less is dropped.
    maybe_words: float = 5.0  # When speech is awaited, words this close behind silence are tried.
    cut_at_line: float = 4.0  # The cost of cutting off a word as loud as the line.
    cheapest_cut: float = -1.0  # Losing a very faint word is a gain.
    dearest_cut: float = 10.0  # So that even one loud word can go.
    most_paid: float = 12.0  # Dearer cuts are not offered to the judge.
    same_voice_cut: float = 6.0  # Added for each word cut off that is probably the rest of the sentence.
    talk_follows: float = 7.0  # The most that it costs to cut off talk after a gap.

    # In the units of Verdict.cost.
    crisp: float = 0.35  # The most mending, when it is in doubt that the words were meant for the assistant.
    mendable: float = 0.8  # The same for a whole sentence after a likely call: about one stray word.

    # Shares and chances.
    fading: float = 0.5  # Once the command has ended, each further word says less about where.
    refund: float = 0.5  # Of the recogniser's tolls, since the judge prices the wording again.
    seldom: float = 0.1  # A sentence likelier to go on waits for more of the same voice,
    sometimes: float = 0.25  # or above this for any voice,
    often: float = 0.4  # and above this is in doubt if more follows.
    broken_off: float = 0.97  # Everyday talk that is likelier to go on has not reached an end.

    # Counts.
    eager_copies: int = 1000  # Of the wake phrase among the decoys, so that no call is missed,
    wary_copies: int = 20  # and for the second look, so that few are false.
    unknown_copies: int = 100  # Of unknown speech, for the doubter.
    silent_hops: int = 20  # Enough for the network to settle on a silent room.
    most_cut: int = 25  # Guesses, since the judge reads every cut of each.
    most_before: int = 4  # Words of other talk before a command.
    most_trailing: int = 2  # Words of other talk after an everyday sentence, before it is heard again without them.
    most_of_a_sentence: int = 3  # Words. With fewer, the room's talk would finish it wrongly.
    most_from_noise: int = 3  # Words that a recogniser makes of a noise.
    telling_words: int = 2  # Fewer are too easily found in talk to vouch for a faint call.


HEARING = Tuning()


@dataclass(frozen=True)
class FusionTuning:
    """The weights were fitted so that a score is minus the natural logarithm of a sentence's odds."""

    sound: float = 0.7  # Of how far the first recogniser puts it behind,
    sound_beside: float = 0.48  # or this, beside a second hearing.
    wording: float = 0.6  # Of the surprise in its words.
    rarity: float = 0.42  # Off, of its words' rarity, which both recognisers and the wording have each counted.
    word_worth: float = 0.72  # Off for each word, or short sentences would always win.
    unheard: float = 3.0  # For each word that was not made out, or that no dictionary has.
    name_worth: float = 1.2  # Off for each of the table's names, whose sounds both recognisers can only guess.
    second: float = 0.6  # Of the open recogniser's costs,
    second_in_noise: float = 0.52  # or this, since it hears the whole room,
    usual_cost: float = 2.1  # beyond this for each word.
    from_written: float = 1.0  # For each sound by which it differs from that one's own, before it is priced.
    worth_pricing: float = 4.5  # A sentence that is then further behind is dropped.

    # In the recognisers' own units.
    a_sound_apart: float = 2.5  # From the nearest of the first recogniser's guesses.
    a_sound_unlisted: float = 1.2  # The same, in a word that it was not listening for.
    filled: float = 1.0  # For each word put in where it made out none.
    dearest: float = 10.0  # The most that the open one may hold against a word,
    dearest_name: float = 5.0  # and against one of the table's names.
    not_written: float = 2.3  # For other words than it wrote, if it cannot price them,
    a_sound_unwritten: float = 2.3  # and for each sound by which they differ.

    in_step: int = 1  # Sounds by which two sentences may be out of step where they are spliced.
    like_a_name: float = 0.5  # The share of a name's sounds that may differ.

    # Counts.
    most_kept: int = 20  # Of the first recogniser's sentences,
    most_crossed: int = 3  # of which these are crossed with the open one's.
    most_priced: int = 8  # Each takes a millisecond a token.


FUSION = FusionTuning()
