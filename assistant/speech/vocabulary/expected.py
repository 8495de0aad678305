"""What is listened for: the phrases, in words that the recogniser knows, among decoys."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, pairwise, product, repeat

from assistant.language.words.tokens import HESITATIONS, UNHEARD
from assistant.speech.recognizers.recognizer import Guess, Recognizer, Word
from assistant.speech.vocabulary.everyday import EVERYDAY
from assistant.speech.vocabulary.sound_alikes import SoundAlikes
from assistant.speech.vocabulary.tuning import VOCABULARY


class Expected:
    def __init__(
        self,
        recognizer: Recognizer,
        sound_alikes: SoundAlikes,
        phrases: Sequence[str],
        decoys: Sequence[str],
        strict: bool = False,
        sayings: Sequence[str] = (),
    ):
        """Only the names in `sayings` get sound-alikes. Their other unknown words are taken as unheard."""
        self._knows = knows = cache(recognizer.knows)
        words = dict.fromkeys(word for phrase in dict.fromkeys(phrases) for word in phrase.split())
        ordinary = {*words, *EVERYDAY}
        ways = sound_alikes.of(word for word in words if not knows(word))
        for word, found in ways.items():
            # A sound-alike made of ordinary words would turn those words into the name.
            ways[word] = [way for way in found if not ordinary.issuperset(way.split())]
        self._learnt = {name: said for name, said in sound_alikes.learnt.items() if words.keys() >= set(name.split())}
        self._meant = {tuple(way.split()): word for word, found in ways.items() for way in reversed(found)}
        for name, said in self._learnt.items():
            said = self._learnt[name] = [way for way in said if not ordinary.issuperset(way.split())]
            self._meant |= {tuple(way.split()): name for way in said}
        self._turns: dict[str, Iterator[str]] = {
            word: cycle([*found[:2], *found] or [UNHEARD]) for word, found in ways.items()
        }
        listed = [*self._heard_as(phrases), *self._in_every_way(phrases, ways), *filter(self._all_known, decoys)]
        unknown = {word for word in {word for line in sayings for word in line.split()} if not knows(word)}
        self._turns |= dict.fromkeys(unknown - ways.keys(), repeat(UNHEARD))
        listed *= VOCABULARY.phrase_copies if sayings else 1
        self.decoder = recognizer.decoder([*listed, *self._heard_as(sayings)], strict)

    def _all_known(self, phrase: str) -> bool:
        return all(map(self._knows, phrase.split()))

    def _heard_as(self, phrases: Sequence[str]) -> Iterator[str]:
        learnt = {f" {name} ": cycle(said) for name, said in self._learnt.items() if said}
        for phrase in phrases:
            if not learnt and self._turns.keys().isdisjoint(phrase.split()):
                yield phrase
                continue
            taught = [
                f" {phrase} ".replace(name, f" {next(said)} ") for name, said in learnt.items() if name in f" {phrase} "
            ]
            for each in (phrase, *taught):
                yield " ".join(next(self._turns[word]) if word in self._turns else word for word in each.split())

    def _in_every_way(self, phrases: Sequence[str], ways: dict[str, list[str]]) -> Iterator[str]:
        """A recogniser knows only word pairs, so each sound-alike must meet the words that usually stand beside it."""
        pairs = Counter(
            pair
            for words in (phrase.split() for phrase in phrases)
            if not ways.keys().isdisjoint(words)
            for pair in pairwise(words)
            if (pair[0] in ways) != (pair[1] in ways)
        )
        for (before, after), count in pairs.most_common(VOCABULARY.most_pairs):
            if count > 1:
                yield from map(" ".join, product(ways.get(before, [before]), ways.get(after, [after])))

    def restored(self, guess: Guess, since: float = 0.0) -> Guess:
        """With each sound-alike turned back into what it stands for. Its stretch of sound began at `since`."""
        spelt, words, at = guess.spelt, [], 0
        tolls = [self.decoder.toll(*pair) for pair in pairwise(["", *spelt])]
        while at < len(spelt):
            sizes = range(min(VOCABULARY.longest_sound_alike, len(spelt) - at), 0, -1)
            size = next((size for size in sizes if tuple(spelt[at : at + size]) in self._meant), 1)
            meant = self._meant.get(tuple(spelt[at : at + size]), spelt[at])
            start, end, parts = guess.words[at].start, guess.words[at + size - 1].end, meant.split()
            words += [Word(part, start + since, end + since, sum(tolls[at : at + size]) / len(parts)) for part in parts]
            at += size
        return Guess(tuple(words), guess.behind)

    def restored_words(self, text: str) -> list[str]:
        return self.restored(Guess(tuple(Word(word, 0, 0) for word in text.split()))).spelt


def for_commands(
    recognizer: Recognizer,
    sound_alikes: SoundAlikes,
    wake: Sequence[str],
    phrases: Sequence[str],
    sayings: Sequence[str],
    woken: bool,
) -> Expected:
    """Decoys keep the same share of the list however long it grows."""

    def copies(share: float) -> int:
        return max(round(share * len(phrases)), 1)

    # The recogniser may start at any word, so the bare phrases need no listing of their own.
    called = " ".join(wake)
    addressed, offhand = (
        [f"{called} {line}" if woken or at % 10 == 0 else line for at, line in enumerate(lines)]
        for lines in (phrases, sayings)
    )
    decoys = [*EVERYDAY * copies(VOCABULARY.decoy_share), *HESITATIONS * copies(VOCABULARY.hesitation_share)]
    decoys += [f"{UNHEARD} {UNHEARD}"] * copies(VOCABULARY.unknown_share)
    addressed += [called] * copies(VOCABULARY.unknown_share)
    return Expected(recognizer, sound_alikes, addressed, decoys, strict=not sayings, sayings=offhand)
