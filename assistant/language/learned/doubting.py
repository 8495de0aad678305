"""How sure a reading is, what it left out, and how to put it back to the player."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.language.learned.antecedents import with_antecedent
from assistant.language.learned.clauses import Clause
from assistant.language.learned.endings import outcome_of
from assistant.language.learned.labels import HANDLERS, WORDS, Talk, as_meant, is_talk, label_of
from assistant.language.learned.leftovers import left_out, positions, quoted
from assistant.language.learned.network import network
from assistant.language.learned.plainness import is_word_for_word
from assistant.language.learned.rivals import Rivals
from assistant.language.learned.sentences import sentences_for
from assistant.language.learned.signs import GIVING_UP, is_declined, refrains, stem
from assistant.language.learned.talk import beside, orders_in, told_afterwards
from assistant.language.learned.told_rolls import ATTACK, ROLL
from assistant.language.learned.tuning import TUNING
from assistant.language.learned.ways import Way
from assistant.language.learned.weighing import is_an_order, is_complete, same
from assistant.language.match.account import Role
from assistant.language.match.colour import is_offer
from assistant.language.match.deeds import deed_in
from assistant.language.match.doubt import Doubt, Reason
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import AMEND, PAUSE, QUESTION
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES, words_of

_EASILY_SAID = ((Request("roll"),), (Request("end_scene"),))
"""Requests of a word or two, which turn up in other talk."""
_KEEPING = frozenset(map(stem, ("keep", "save")))
_A_NEW_SCENE = re.compile(r"(\w+\W+){0,6}((new|next|first|last) scene|cut to)\b", re.IGNORECASE)
_OF_A_SHEET = frozenset(words_of("sheet gear inventory tag condition remove off lose loses lost longer anymore more"))
_OF_DICE = frozenset(words_of("roll rolls rolling dice die oracle check test chance risk advantage disadvantage"))
_IDEAS = frozenset(("make_up", "make_name", "inspire"))
_BIDDING = frozenset(
    words_of("give gimme make need want invent random idea ideas inspire inspiration suggest generate roll please pls")
    + words_of("me us who what stuck come think throw pick prompt spark another npc stranger words names new")
)
_OF_A_SCENE = frozenset(words_of("cut open opens start begin next new frame now later setting place aim jump skip"))
_NEVER_ASKED = ((Request("repeat"),), (Request("never_mind"),))
"""The question would become the thing to repeat, or to drop."""


class Doubting(Rivals):
    def weighed(self, reading: Reading, chance: float, way: Way | None = None) -> Reading:
        if reading.requests in _NEVER_ASKED and chance >= self._legend.ask:
            story = told_afterwards(self.parted) if reading.requests == (Request("never_mind"),) else None
            return story or Reading.exact(reading.text, *reading.requests)
        doubt = Doubt(1 - chance, 1 - self._enough(reading), 1 - self._legend.ask, reading.doubt.reasons)
        reading = self._with_the_rest(
            replace(reading, doubt=doubt), [each.clause for each in way.takings] if way else ()
        )
        numbers = any(map(lexicon().is_number, words_of(" ".join(reading.left_out))))
        commands = tuple(each for each in reading.requests if not is_talk(each))
        stated = any(self._stated(str(dict(each.slots).get(QUESTION, "?"))) for each in commands)
        unnamed = reading.guessed and self._is_unbidden(commands)
        slight = unnamed or (commands == (Request(ROLL),) and self._is_another_roll())
        slight = slight or (bool(reading.left_out) and (reading.requests in _EASILY_SAID or is_a_guessed_blow(reading)))
        wary = chance < TUNING.despite_a_denial and bool(way and any(each.wary for each in way.takings))
        colour = chance < TUNING.despite_a_denial and self._may_be_colour(reading, commands)
        doubted = reading.doubted(
            Reason.SMALL_TALK if slight else None,
            Reason.UNLIKELY if self._may_be_of_the_room(commands) else None,
            Reason.UNLIKELY if self._moves_by_a_strange_verb(reading) else None,
            Reason.STRANGER if _is_nameless(reading) else None,
            Reason.UNLIKELY if colour or self._undoes_another_thing(reading) else None,
            Reason.DENIAL if wary or self._refrains(reading) else None,
            Reason.NUMBER if numbers else None,
            Reason.STATEMENT if stated else None,
        )
        return self._worded(doubted)

    def is_only_told(self, reading: Reading) -> bool:
        """As "I glare at him", "I try to slip out" and "she refuses to attack" are. A roll may yet be offered."""
        blow, text = is_a_guessed_blow(reading), reading.text
        if "?" in text or not (blow or [each for each in reading.requests if not is_talk(each)] == [Request(ROLL)]):
            return False
        said = words_of(text)
        if reading.guessed and len(reading.requests) == 1 and is_declined(said):
            return True
        deed = deed_in(text, self._moment.names.get("character", ()))
        if deed is None or deed.doer != PRONOUN + "i":
            return False
        if blow:
            return not (deed.blow or deed.tried or deed.others)
        if self._is_another_roll():
            return "roll" in said[:-1] and not any(token.after_pause for token in self.parted.tokens[1:])
        return reading.guessed and deed.tried and len(reading.requests) == 1 and _OF_DICE.isdisjoint(said)

    def _is_unbidden(self, commands: tuple[Request, ...]) -> bool:
        """A statement that only sounds like a new scene or a wish for ideas: "we are headed to the swamp"."""
        said, text = {token.word for token in self.parted.tokens}, self.parted.text
        intents = {each.intent for each in commands}
        if intents in ({"start_scene"}, {"frame_scene"}) and "scene" not in text.lower():
            return not commands[0].slots or (text.endswith(".") and said.isdisjoint(_OF_A_SCENE))
        return bool(intents) and intents <= _IDEAS and "?" not in text and said.isdisjoint(_BIDDING)

    def _moves_by_a_strange_verb(self, reading: Reading) -> bool:
        """A word that was never met cannot say which way a track goes."""
        if not any(each.intent in ("raise_track", "lower_track") for each in reading.requests):
            return False
        meant = {self.parted.tokens[at].word for at in positions(self.parted, reading.words, Role.MEANT)}
        strange = meant - lexicon().known - self._parser.vocabulary.words - set(network().harmless)
        return bool(strange) and meant.isdisjoint(("up", "down", "off", "back", "more", "less", "add"))

    def _may_be_of_the_room(self, commands: tuple[Request, ...]) -> bool:
        """A track may share its name with a thing in the room. With no word of the game, an aside tips the scale."""
        clauses, said = self.parted.clauses, [token.word for token in self.parted.tokens]
        if [each.intent for each in commands] != ["lower_track"] or len(clauses) < 2:
            return False
        bookish = {*lexicon().keywords, *self._parser.grammar.keywords}.intersection(said)
        aside = any(each.chances[Talk.ASIDE] >= TUNING.may_be_story for each in clauses)
        return aside and not bookish and not any(map(lexicon().is_number, said))

    def _may_be_colour(self, reading: Reading, commands: tuple[Request, ...]) -> bool:
        """Amid story, a guess must be surer to take a tag away, or to give one without saying to whom."""
        if not (reading.guessed and commands and commands != reading.requests):
            return False
        bookish = not _OF_A_SHEET.isdisjoint(token.word for token in self.parted.tokens)
        removes = any(each.intent == "remove_tag" for each in commands)
        unowned = commands[0].intent == "add_tag" and "character" not in dict(commands[0].slots)
        return (removes or unowned) and not bookish

    def _undoes_another_thing(self, reading: Reading) -> bool:
        """As "take that tick back" would, after a roll."""
        of_a_track = any(token.word in ("tick", "clock", "counter", "box") for token in self.parted.tokens)
        last = self._moment.last_intent or ""
        return reading.requests == (Request("undo"),) and of_a_track and last != "tick" and "track" not in last

    def _is_another_roll(self) -> bool:
        """As in "a spring roll" and "I watch the clouds roll by"."""
        said, known = [token.word for token in self.parted.tokens], self._parser.vocabulary.words
        kinds = (said[at - 1] for at in range(2, len(said)) if said[at] == "roll" and said[at - 2] in ARTICLES)
        return any(kind not in known for kind in kinds)

    def _enough(self, reading: Reading) -> float:
        """The chance from which to act. It is less where little can go wrong, or the grammar bears the reading out."""
        foreseen, read = outcome_of(reading.requests, self._foresee).foreseen, self.read_whole
        reads = all(self._parser.grammar.intents[each.intent].reads for each in reading.requests)
        least = TUNING.harmless if foreseen.harmless or reads else self._legend.act
        if reading.requests == (Request(PAUSE),):
            return TUNING.pauses
        if foreseen.harmless and foreseen.status == "done" and self._is_surely_a_look_up(reading):
            return self._legend.ask  # To hear the answer takes no longer than to hear the question.
        if foreseen.status == "question" and all(is_offer(each.slots) for each in reading.requests):
            return self._legend.ask  # Its command will ask, and in better words.
        if [each.intent for each in reading.requests] == ["start_scene"] and _A_NEW_SCENE.match(reading.text):
            return self._legend.ask  # Only its words are in doubt, and those are read back.
        closes = reading.requests[-1] == Request("remove_thread") and "thread" in words_of(reading.text)
        if closes and self.parted.clauses[-1].chances.get("remove_thread", 0) >= TUNING.surely_asked:
            return self._legend.ask  # Only which thread is in doubt, and its command names it or asks.
        asks = [dict(each.slots).keys() for each in reading.requests]
        chances = self.parted.clauses[-1].chances
        if asks == [{QUESTION}] and self.parted.text.endswith("?") and chances.get("pick_option", 0) > 0.5:
            return self._legend.ask  # The oracle picks for a question that offers a choice.
        if all(each == {QUESTION} for each in asks) and self._plainly_asks(len(asks)):
            least = min(least, TUNING.oracle)
        if asks == [{QUESTION}] and self._is_only_of_the_fiction(str(reading.requests[0].slots[0][1])):
            return self._legend.ask
        if not read or [each.intent for each in read.requests] != [each.intent for each in reading.requests]:
            return least
        if not (read.sure and same(tuple(map(as_meant, read.requests)), reading.requests)):
            named = all(self.parted.is_in_a_name(at) for at in positions(self.parted, reading.words, Role.SLOT))
            fills_in = named and not read.requests[0].slots and len(reading.requests[0].slots) == 1
            return min(least, TUNING.borne_out) if fills_in else least
        if foreseen.status == "refused":
            return self._legend.ask  # To ask first, and then refuse, would waste a turn.
        if is_an_order(self.parted, read) and not any(word.role is Role.TAKEN_BACK for word in read.words):
            return self._legend.ask
        if not is_word_for_word(self.parted, read):
            return min(least, TUNING.borne_out) if is_complete(read) else least
        # Questions for the oracle are most of play, and far commoner there than among the lessons.
        return min(least, TUNING.oracle if QUESTION in dict(read.requests[0].slots) else self._legend.ask)

    def _is_only_of_the_fiction(self, question: str) -> bool:
        """With no word of the game, and none for the people at the table. After story, "I" is a character."""
        said, told = words_of(question), self.parted.clauses[0].chances[Talk.STORY] > TUNING.surely_asked
        ours = {"you", "your", "we", "us", "our", "anyone", "anybody", *(() if told else ("i", "me", "my"))}
        bookish = {*lexicon().keywords, *self._parser.grammar.keywords, *ours}
        return said[0] in lexicon().auxiliaries and bookish.isdisjoint(said)

    def _plainly_asks(self, count: int) -> bool:
        """Whether the line ends in so many clauses that are surely questions for the oracle."""
        last, text = self.parted.clauses[-count:], self.parted.text
        surely = all(each.chances.get(f"{ROLL}?", 0) >= TUNING.borne_out for each in last)
        return (
            surely and len(last) == count and (text.endswith("?") or (text.islower() and "you" not in words_of(text)))
        )

    def _is_surely_a_look_up(self, reading: Reading) -> bool:
        intents = self._parser.grammar.intents
        return all(
            intents[each.intent].reads
            and any(clause.chances.get(label_of(each), 0) >= TUNING.plainly_meant for clause in self.parted.clauses)
            for each in reading.requests
        )

    def _refrains(self, reading: Reading) -> bool:
        filled = positions(self.parted, reading.words, Role.SLOT, Role.NARRATION)
        said = [token.word * (at not in filled or token.word == "but") for at, token in enumerate(self.parted.tokens)]
        keeps = not _KEEPING.isdisjoint(map(stem, said)) and all(
            each.intent.startswith(GIVING_UP) for each in reading.requests if not is_talk(each)
        )
        return (refrains(said) or keeps) and not outcome_of(reading.requests, self._foresee).foreseen.harmless

    def _stated(self, question: str) -> bool:
        """Somebody who writes full stops would have written a question mark, or said that they wonder."""
        after = self.parted.text.rpartition(question)[2]
        wonders = not {"if", "whether", "wonder", "oracle", "ask"}.isdisjoint(words_of(self.parted.text))
        return "?" not in question + after and after.startswith((".", "!", "-")) and not wonders

    def accounted(self, reading: Reading) -> Reading:
        return self._worded(self._with_the_rest(reading))

    def _with_the_rest(self, reading: Reading, clauses: Sequence[Clause] = ()) -> Reading:
        """With its story and questions, and with the words that it left out."""
        reading = with_antecedent(self.parted.text, reading, self._moment)
        reading = beside(self.parted, clauses if len(clauses) > 1 else self.parted.clauses, reading)
        told = (
            str(dict(each.slots)[WORDS])
            for each in reading.requests
            if each.intent == HANDLERS[Talk.STORY] and WORDS in dict(each.slots)
        )
        missed = [order for story in told if reading.guessed or not reading.sure for order in orders_in(story)]
        return replace(reading, left_out=(*missed, *quoted(self.parted, left_out(self.parted, reading))))

    def _worded(self, reading: Reading) -> Reading:
        """As a person would say it, for "Did you mean"."""
        commands = tuple(each for each in reading.requests if not is_talk(each))
        played = () if reading.sure else outcome_of(commands, self._foresee).foreseen.requests
        if [each.intent for each in played] != [each.intent for each in commands] or not played:
            return replace(reading, said=sentences_for(commands) or reading.said)
        # A yes is to the name that was read out, whoever is spoken of meanwhile.
        named = map(_with_its_name, commands, played)
        requests = tuple(each if is_talk(each) else next(named) for each in reading.requests)
        return replace(
            reading, requests=requests, said=sentences_for(played) or sentences_for(commands) or reading.said
        )


def _is_nameless(reading: Reading) -> bool:
    """As in "The missing girl should be an NPC", where a guess would take a description for the name."""
    names = [str(dict(each.slots).get("name", "")) for each in reading.requests if each.intent == "add_character"]
    unasked = bool(names) and lexicon().known.isdisjoint(words_of(reading.text)) and len(words_of(reading.text)) < 3
    return reading.guessed and (unasked or (reading.text.endswith(".") and any(name.islower() for name in names)))


def is_a_guessed_blow(reading: Reading) -> bool:
    """Nearly any deed in a fight looks like one."""
    only = [slot in ("attacker", "target") for each in reading.requests for slot, _ in each.slots]
    return reading.guessed and [each.intent for each in reading.requests] == [ATTACK] and all(only)


def _with_its_name(request: Request, played: Request) -> Request:
    names = tuple(pair for pair in played.slots if pair[0] == "character")
    if not names or request.intent == AMEND:
        return request
    return Request(request.intent, (*names, *(pair for pair in request.slots if pair[0] != "character")))
