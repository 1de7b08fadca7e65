"""A run as text. It holds each round's arranged cards and moves, and is played again when it is read."""

import json
from contextlib import suppress
from datetime import date

from game.arcade.course import Course
from game.arcade.deals import Deal
from game.arcade.run import Move, Run, RunRound
from game.arcade.survival import Survival
from game.arcade.today import TodaysShoe
from game.arcade.tour import TOUR
from game.rules.cards import parse_cards, write_cards
from game.rules.moves import Action

_COURSES = {course.key: course for course in (*TOUR, Survival())}
_CHART_SEEN = "*"


def course_for(key: str) -> Course:
    """Raises ValueError for an unknown key."""
    course = _COURSES.get(key) or TodaysShoe(date.fromisoformat(key.removeprefix("today:")))
    if course.key != key:
        raise ValueError(f"{key!r} is not a run")
    return course


def write_run(run: Run) -> str:
    rounds = [[write_cards(past.deal.opening), past.deal.lesson, _write_moves(past)] for past in run.rounds]
    stored = {"seed": run.seed, "timed": run.timed, "over": run.over, "rounds": rounds}
    return json.dumps(stored | ({"skipped": run.skipped} if run.skipped else {}), separators=(",", ":"))


def _write_moves(past: RunRound) -> str:
    """A move that the clock made is in lower case."""
    letters = [move.action.value.lower() if move.late else move.action.value for move in past.moves]
    if past.chart_seen_after is not None:
        letters.insert(past.chart_seen_after, _CHART_SEEN)
    return "".join(letters)


def rounds_under_way(text: str) -> int:
    """Without playing it again, which is slow. It is 0 for a run that is over, and for any other text."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"over": False, "rounds": list(rounds)}:
                return len(rounds)
    return 0


def read_run(key: str, text: str) -> Run:
    """Raises ValueError if it is not a run that could have been played."""
    match json.loads(text):
        case {"seed": str(seed), "timed": bool(timed), "rounds": list(rounds), **rest} if (
            type(skipped := rest.get("skipped", 0)) is int and skipped >= 0
        ):
            run = Run(course_for(key), seed, timed=timed, skipped=skipped)
            for stored in rounds:
                run = _with_round(run, stored)
            return run
    raise ValueError(f"{text!r} is not a run")


def _with_round(run: Run, stored: object) -> Run:
    match stored:
        case [str(cards), str(lesson), str(moves)] if len(opening := parse_cards(cards)) in (0, 3):
            run, _ = run.dealt(Deal(opening, lesson))
            for letter in moves:
                if letter == _CHART_SEEN:
                    run = run.with_chart_seen()
                else:
                    run, _ = run.moved(Move(Action(letter.upper()), late=letter.islower()))
            return run
    raise ValueError(f"{stored!r} is not a round")
