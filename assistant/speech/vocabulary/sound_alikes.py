"""Words that a recogniser knows, strung together to sound like one that it does not: "ale win" for Aelwyn."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from assistant.language.words.dictionary import entries, spelling
from assistant.speech import SpeechError
from assistant.speech.recognizers.recognizer import Recognizer
from assistant.speech.vocabulary.everyday import EVERYDAY
from assistant.speech.vocabulary.pronouncing import CONSONANTS, VOWELS, Sounds, alike, ways_to_say
from assistant.speech.vocabulary.tuning import VOCABULARY

_FOUND: WeakKeyDictionary[Recognizer, dict[str, list[str]]] = WeakKeyDictionary()
"""Sound-alikes depend on the recogniser alone, so all its listeners share them."""


class SoundAlikes:
    def __init__(
        self, recognizer: Recognizer, learnt_file: Path | None = None, respelt: Mapping[str, str] | None = None
    ) -> None:
        """`respelt` has names as they sound, such as "shiv awn" for Siobhan."""
        self._respelt = {name.lower(): sound.lower() for name, sound in (respelt or {}).items()}
        self._knows, self._file = recognizer.knows, learnt_file
        self._found = _FOUND.setdefault(recognizer, {})
        self.learnt: dict[str, list[str]] = {}
        """For each name that a player has taught, what it sounded like. A change makes a new dict."""
        # A damaged file costs only what was learnt.
        with suppress(OSError, ValueError, AttributeError, TypeError):
            saved = json.loads(learnt_file.read_text(encoding="utf-8")) if learnt_file else {}
            self.learnt = {name: [way for way in ways if self._hears(way)] for name, ways in saved.items()}

    def learn(self, name: str, sounded_like: Iterable[str]) -> bool:
        """Returns whether any of them could be used."""
        longest = len(name.split()) + VOCABULARY.most_extra
        new = [way for way in sounded_like if self._hears(way) and len(way.split()) <= longest]
        new = [way for way in new if not set(EVERYDAY).issuperset(way.split())]
        if not new:
            return False
        ways = dict.fromkeys((*new[: VOCABULARY.most_sound_alikes // 2], *self.learnt.get(name, ())))
        self.learnt = self.learnt | {name: list(ways)[: VOCABULARY.most_sound_alikes]}
        if self._file:
            try:
                self._file.parent.mkdir(parents=True, exist_ok=True)
                draft = self._file.with_suffix(".new")
                draft.write_text(json.dumps(self.learnt, indent=1), encoding="utf-8")
                draft.replace(self._file)
            except OSError as error:
                raise SpeechError(f"I learnt it for tonight, but cannot save it: {error.strerror}.") from error
        return True

    def of(self, words: Iterable[str]) -> dict[str, list[str]]:
        """For each word, its sound-alikes, best first. Ask for many at once: the dictionary is read each time."""
        written = {word: self._respelt.get(word, word)[: VOCABULARY.longest_word] for word in words}
        new = {word: ways_to_say(word) for word in written.values() if word not in self._found}
        for loose in (False, True):
            if new:
                wanted = {piece for ways in new.values() for way, _ in ways for piece in _pieces(way, loose)}
                spellings = self._spellings(wanted)
                self._found |= {word: _strung(ways, spellings, loose) for word, ways in new.items()}
                enough = VOCABULARY.most_sound_alikes // 2
                new = {word: ways[:4] for word, ways in new.items() if len(self._found[word]) < enough}
        return {word: self._found[each] for word, each in written.items()}

    def syllables(self) -> list[str]:
        """Short known words, each sounding different, from which any name can be strung."""
        found: dict[str, str] = {}
        with suppress(OSError):
            for word, said in entries():
                short = 1 <= said.count(" ") < VOCABULARY.syllable_sounds and word.isalpha()
                if short and len(word) > len(found.get(said, "")) and self._knows(word):
                    found[said] = word
        return list(found.values())

    def _hears(self, words: str) -> bool:
        return bool(words.split()) and all(map(self._knows, words.split()))

    def _spellings(self, wanted: set[Sounds]) -> dict[Sounds, str]:
        """One known word for each run of sounds that has any. The whole dictionary would take 30 MB to keep."""
        keys = {" ".join(sounds): sounds for sounds in wanted}
        found: dict[Sounds, str] = {}
        with suppress(OSError):
            for word, said in entries():
                if sounds := keys.get(said):
                    word = spelling(word)
                    plain = re.fullmatch("[a-z]+", word) and self._knows(word)
                    # The longest spelling is the least likely to be a word that a command needs.
                    if plain and len(word) > len(found.get(sounds, "")):
                        found[sounds] = word
        return found


def _heard_as(sounds: Sounds, loose: bool) -> Iterator[tuple[Sounds, float]]:
    yield sounds, 0.0
    for at, sound in enumerate(sounds):
        yield from (((*sounds[:at], other, *sounds[at + 1 :]), VOCABULARY.near_sound) for other in alike(sound))
        if loose:
            others = VOWELS if sound in VOWELS else CONSONANTS
            yield from (((*sounds[:at], other, *sounds[at + 1 :]), 2 * VOCABULARY.near_sound) for other in others)


def _spans(way: Sounds, start: int, loose: bool) -> Iterator[tuple[int, Sounds, float]]:
    """What could be one word from `start`. A consonant may also end the word before, as in "thor rin"."""
    shared = start > 0 and way[start - 1] not in VOWELS
    for end in range(start + 1, min(start + VOCABULARY.longest_piece, len(way)) + 1):
        for first in (start, start - 1) if shared else (start,):
            extra = 0.15 * (first < start) + VOCABULARY.no_vowel * VOWELS.isdisjoint(way[first:end])
            yield from ((end, sounds, cost + extra) for sounds, cost in _heard_as(way[first:end], loose))
        if end < len(way) - 1 or way[-1] in VOWELS:
            continue
        yield len(way), way[start:-1], 2 * VOCABULARY.near_sound


def _pieces(way: Sounds, loose: bool) -> Iterator[Sounds]:
    return (sounds for start in range(len(way)) for _, sounds, _ in _spans(way, start, loose) if sounds)


def _strung(ways: list[tuple[Sounds, float]], spellings: dict[Sounds, str], loose: bool) -> list[str]:
    """The best string of words for each way of saying it, so that the sound-alikes differ as speakers do."""
    costs: dict[str, float] = {}
    for way, unlikely in ways:
        reached: list[list[tuple[float, str]]] = [[(unlikely, "")], *([] for _ in way)]
        for start in range(len(way)):
            best = sorted(reached[start])[: VOCABULARY.beam]
            for end, sounds, cost in _spans(way, start, loose) if best else ():
                if word := spellings.get(sounds):
                    reached[end] += [(so_far + cost + VOCABULARY.next_word, f"{said} {word}") for so_far, said in best]
        for place, (cost, said) in enumerate(sorted(set(reached[-1]))[:3]):
            costs[said.strip()] = min(cost + 0.2 * place, costs.get(said.strip(), 99.0))
    return sorted(costs, key=costs.__getitem__)[: VOCABULARY.most_sound_alikes]
