"""How long each event takes on screen, and what is heard during it."""

from typing import NamedTuple

from game.rules import events as ev
from game.rules.payouts import Outcome
from game.rules.view import Phase, View


class Timing(NamedTuple):
    seconds: float = 0
    sounds: tuple[tuple[float, str], ...] = ()  # each with how far through the beat it plays


def timing_for(event: ev.Event, before: View) -> Timing:
    match event:
        case ev.PlayerDrew() | ev.DealerDrew() | ev.HoleDealt() if before.phase is Phase.DEALING:
            return Timing(0.3, ((0, "card"),))
        case ev.PlayerDrew():
            return Timing(0.36, ((0.1, "card"),))
        case ev.DealerDrew():
            return Timing(0.62, ((0.3, "card"),))
        case ev.Cleared():
            return Timing(0.36, ((0, "sweep"),))
        case ev.Shuffled():
            return Timing(2.4, ((0.16, "shuffle"), (0.72, "cut")))
        case ev.BetPlaced():
            return Timing(0.16, ((0, "chips"),))
        case ev.CutCardOut():
            return Timing(0.75, ((0, "cut"),))
        case ev.Peeked():
            return Timing(0.75, ((0.1, "peek"),))
        case ev.InsuranceTaken() | ev.Doubled():
            return Timing(0.32, ((0.85, "chips"),))
        case ev.Split():
            return Timing(0.45, ((0, "flip"), (0.9, "chips")))
        case ev.Busted():
            return Timing(0.45, ((0, "bust"),))
        case ev.TurnStarted() if event.hand > 0:
            return Timing(0.18)
        case ev.DealerTurnStarted() | ev.SettlementStarted():
            return Timing(0.2)
        case ev.HoleTurned():
            return Timing(0.42, ((0.15, "flip"),))
        case ev.HandSettled() | ev.InsuranceSettled():
            seconds = 0.8 if event.net > 0 else 0.5
            return Timing(seconds if len(before.hands) == 1 else seconds * 0.75, ((0.35, "chips"),))
        case ev.Refilled():
            return Timing(0.9, ((0.1, "refill"),))
    return Timing()


def celebrates(result: View) -> bool:
    return result.net > 0 and result.hands[0].outcome is Outcome.BLACKJACK


def fanfare(result: View) -> str:
    """It follows the whole round, so one winning hand in a losing round gets none."""
    if result.net > 0:
        return "blackjack" if celebrates(result) else "win"
    return "lose" if result.net < 0 else "push"
