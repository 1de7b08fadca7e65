"""How History says things."""

from datetime import date, datetime

from game.coach.chart import cell_name, cell_of
from game.coach.grading import Verdict
from game.coach.strategy import chart_move
from game.formatting import write_date
from game.records.rounds import Judged, Round
from game.records.stats.totals import Totals
from game.rules.moves import Action
from game.ui import theme

_DID = {Action.HIT: "Hit", Action.STAND: "Stood on", Action.DOUBLE: "Doubled", Action.SPLIT: "Split"}
MARKS = {
    Verdict.RIGHT: ("tick", theme.GAIN),
    Verdict.CLOSE: ("tick", theme.GAIN),
    Verdict.MISTAKE: ("cross", theme.LOSS),
    None: ("diamond", theme.MUTED),
}


def when(ended: datetime, today: date) -> str:
    """The time of day for today's rounds, and the date for earlier ones."""
    if ended.date() == today:
        return f"{ended:%H:%M}"
    return write_date(ended, year=ended.year != today.year)


def in_full(ended: datetime) -> str:
    return f"{write_date(ended)}, {ended:%H:%M}"


def what_was_done(move: Judged) -> str:
    if move.spot.insurance:
        return "Took insurance" if move.action is Action.INSURE else "Declined insurance"
    return f"{_DID[move.action]} {cell_name(cell_of(move.spot))}"


def aside(move: Judged) -> str:
    if move.verdict is Verdict.MISTAKE:
        return f"Better: {chart_move(move.spot).name.lower()}"
    return "Close call" if move.verdict is Verdict.CLOSE else "Helped" if move.helped else ""


def outcome(past: Round) -> str:
    first = past.hands[0].outcome
    words = first.value if len(past.hands) == 1 and first else f"{len(past.hands)} hands"
    return words if past.insurance_net is None else f"{words}, insured"


def luck_and_skill(past: Round) -> Totals:
    return Totals(rounds=1, net=past.net, edge=past.edge, mistake_cost=past.mistake_cost)
