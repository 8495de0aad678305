"""The game commands that are measured: the plain sentences, with invented names and small numbers."""

import random
from dataclasses import dataclass


@dataclass(frozen=True)
class Cast:
    heroes: tuple[str, ...]
    foes: tuple[str, ...]
    clock: str
    counter: str
    skill: str
    condition: str

    def setup(self, game: str) -> list[str]:
        conflict = f"start a conflict with {' and '.join(self.heroes)} against {' and '.join(self.foes)}"
        return [
            *(f"add a character named {name}" for name in self.heroes),
            *(f"add an NPC named {name}" for name in self.foes),
            *(f"{name} has the skill {self.skill}" for name in self.heroes),
            *(f"give {name} the condition {self.condition}" for name in (*self.heroes, *self.foes)),
            f"add a six box clock called {self.clock}",
            f"add a counter called {self.counter} with six boxes",
            *([conflict] if game in ("ensemble", "loner") else []),
        ]


CASTS = {
    "tune": Cast(
        ("Varik", "Lirael", "Thorin", "Aelwyn"), ("Vesk", "Grumbolt"), "Alarm", "Torches", "Shadow Walker", "Injured"
    ),
    "report": Cast(
        ("Kaelith", "Brannoc", "Ysolde", "Zephrin"), ("Morvath", "Skarn"), "Flood", "Arrows", "Silver Tongue", "Shaken"
    ),
}

_ENSEMBLE = """
roll | roll with {few} chance dice | roll with {few} risk dice | roll with one chance and {few} risk
roll {few} dee {sides} plus {small} | roll a dee {sides} | I rolled a {small} | odds with {few} chance dice
undo | redo | repeat | recap | twist counter | set the twist counter to two | running list | luck
start a scene | end the scene | end the conflict | inspire me | what is leverage | where am I
tick {clock} | read {clock} | set {clock} to {small} | spend {few} from {counter}
describe {hero} | describe {foe} | {hero} attacks {foe} | {foe} attacks {hero} | {hero} attacks {foe} with one risk die
{hero} dodges {foe} with one chance die | {hero} attacks {foe}, I rolled a {small} | set {hero}'s luck to {small}
{hero} rolls using {skill} | remove {condition} from {hero} | {hero} spends leverage | roll with {hero}'s leverage
mark status for {hero} | {hero} recovers | start a conflict with {hero} and {friend} against {foe}
{hero} attacks {foe}, {friend} supports
"""
_SENTENCES = {
    "ensemble": _ENSEMBLE,
    "reworded": """
um, could you roll with {few} chance dice please | give me a roll with {few} risk dice | let's roll {few} six sided dice
throw {few} dee {sides} and add {small} | {few} chance dice and one risk die, roll it | take that back | say that again
what's the twist counter at | how much luck does {hero} have | put the twist counter on one | tell me about {hero}
mark {few} boxes on {clock} | how full is the {clock} clock | use up {few} {counter} | {hero} strikes at {foe}
{hero} is no longer {condition} | the scene is over | new scene | what are my chances with {few} risk dice
I got a {small} | the fight is over | flip a coin | roll four dee six and drop the lowest | catch me up
{foe} tries to hit {hero} | roll a dee twenty with advantage | what are the open threads | who is still standing
""",
    "loner": """
roll with advantage | roll with disadvantage | I rolled chance {small} risk {few} | {hero} attacks {foe} | roll
""",
    "tally": """
start a rising scene | set the scene level to {small} | scene level | roll against level {small} eased by one
roll hindered by {few} | I rolled a {sides}
""",
    "worldkeeper": """
challenge at difficulty {small} | {hero} advances with performance {small} | {hero} prepares with performance {few}
{hero} breaks through with performance {small} | resolve the challenge | escalation
""",
    "lots": """
check proficiency {few} against difficulty {small} | {hero} checks proficiency {small} against difficulty {few}
cast lots | give {hero} {few} portents | {hero} retells | {hero} blots out
assess tier {few} with proficiency {small} by probing
""",
    "investigation": """
study with {few} steps | roll {few} steps against a dee {sides} | we tipped our hand | give {foe} {few} aura
{foe} spends one aura
""",
}
GAMES = ("loner", "tally", "worldkeeper", "lots", "investigation")


def _templates(game: str) -> list[str]:
    return [each.strip() for line in _SENTENCES[game].strip().splitlines() for each in line.split("|")]


def _sentences(part: str, game: str, count: int) -> list[str]:
    cast, pick = CASTS[part], random.Random(part)
    templates = _templates(game)
    found = []
    for number in range(count):
        hero, friend = pick.sample(cast.heroes, 2)
        found.append(
            templates[number % len(templates)].format(
                hero=hero,
                friend=friend,
                foe=pick.choice(cast.foes),
                clock=cast.clock,
                counter=cast.counter,
                skill=cast.skill,
                condition=cast.condition,
                few=pick.choice(("two", "three", "four")),
                small=pick.choice(("one", "two", "three", "four", "five", "six")),
                sides=pick.choice(("four", "six", "eight", "ten", "twelve", "twenty")),
            )
        )
    return found


def spoken_by(part: str, game: str, count: int, voices: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each round through the sentences shifts the voices by one."""
    size = len(_templates(game))
    return [
        (text, voices[(at % size + at // size) % len(voices)]) for at, text in enumerate(_sentences(part, game, count))
    ]
