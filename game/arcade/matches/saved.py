"""A match as text. It holds the field and every step, and is played again when it is read."""

import json

from game.arcade.matches.forms import Entrant, Fixture, Grade
from game.arcade.matches.match import Call, Match, Move, Step, new_match
from game.arcade.rivals import RIVALS
from game.formatting import quoted
from game.rules.moves import Action

_HELPED, _MISSED = "?", "!"


def write_match(match: Match) -> str:
    field = {entrant.id: entrant.grade.value for entrant in match.fixture.field}
    steps = " ".join(map(_write_step, match.steps))
    return json.dumps({"seed": match.seed, "field": field, "steps": steps}, separators=(",", ":"))


def _write_step(step: Step) -> str:
    if isinstance(step, Move):
        return step.action.value + (_HELPED if step.helped else "") + (_MISSED if step.missed else "")
    return str(step) if isinstance(step, int) else step.value


def read_match(fixture: Fixture, text: str) -> Match:
    """Raises ValueError if it is not a match that could have been played."""
    match json.loads(text):
        case {"seed": str(seed), "field": dict(field), "steps": str(steps)} if (
            field.keys() <= RIVALS.keys() and len(field) == len(fixture.field)
        ):
            entrants = tuple(Entrant(id, Grade(grade)) for id, grade in field.items())
            played = new_match(fixture._replace(field=entrants), seed)
            for word in steps.split():
                played, _ = played.after(_read_step(word))
            return played
    raise ValueError(f"{quoted(text)} is not a match")


def _read_step(word: str) -> Step:
    if word in [call.value for call in Call]:
        return Call(word)
    if word.isdecimal():
        return int(word)
    return Move(Action(word.rstrip(_HELPED + _MISSED)), _HELPED in word, _MISSED in word)
