"""How History says things."""

from datetime import date, datetime

from game.coach.advice import advice_for
from game.coach.chart import cell_name, cell_of
from game.coach.corrections import correction_for
from game.coach.grading import Verdict
from game.coach.strategy import chart_move
from game.formatting import write_date, write_date_and_time
from game.records.rounds import GradedMove, Round
from game.records.stats.totals import Totals
from game.rules.moves import Action
from game.ui import theme

_DID = {
    Action.HIT: "Hit",
    Action.STAND: "Stood on",
    Action.DOUBLE: "Doubled",
    Action.SPLIT: "Split",
    Action.SURRENDER: "Gave up",
}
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


def what_was_done(move: GradedMove) -> str:
    if move.spot.insurance:
        offer = "even money" if move.spot.even_money else "insurance"
        return f"Took {offer}" if move.action is Action.INSURE else f"Declined {offer}"
    return f"{_DID[move.action]} {cell_name(cell_of(move.spot))}"


def aside(move: GradedMove) -> str:
    if move.verdict is Verdict.MISTAKE:
        return f"Better: {move.right_move.name.lower()}"
    if move.by_the_count:
        return "Counted"
    return "Close call" if move.verdict is Verdict.CLOSE else "Helped" if move.helped else ""


def still_stands(move: GradedMove) -> bool:
    """Today's chart agrees with the one that it was judged by, so the Coach's reasons fit."""
    return move.right_move is chart_move(move.spot)


def comment(move: GradedMove) -> str:
    """The Coach's answer to a mistake, or reason for a right move. It needs the odds: ask off the frame."""
    if move.by_the_count:
        return "The count was on, and near this hand’s index or beyond it, so neither move was charged."
    if not still_stands(move):
        return f"When this was played, the chart’s move was to {move.right_move.name.lower()}."
    correction = correction_for(move.spot, move.action) if move.verdict is Verdict.MISTAKE else None
    return correction or advice_for(move.spot).reason


def table_and_time(past: Round, table: str) -> str:
    return f"{table}  ·  {write_date_and_time(past.ended)}"


def outcome(past: Round) -> str:
    first = past.hands[0].outcome
    words = first.value if len(past.hands) == 1 and first else f"{len(past.hands)} hands"
    return words if past.insurance_net is None else f"{words}, insured"


def luck_and_skill(past: Round) -> Totals:
    return Totals(rounds=1, net=past.net, edge=past.edge, mistake_cost=past.mistake_cost)
