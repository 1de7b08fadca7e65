"""How long each event takes on screen, and what is heard during it."""

from typing import NamedTuple

from game.arcade.matches import news
from game.rules import events as ev
from game.rules.cards import total
from game.rules.payouts import Outcome
from game.rules.view import YOU, Phase, View

_DEALER_FLIGHT = 0.4  # seconds


class Timing(NamedTuple):
    seconds: float = 0
    sounds: tuple[tuple[float, str], ...] = ()  # each with how far through the event it plays
    still: float = 0  # how far through it anything begins to move


def timing_for(event: ev.Event, before: View) -> Timing:
    match event:
        case ev.PlayerDrew() | ev.DealerDrew() | ev.HoleDealt() if before.phase is Phase.DEALING:
            return Timing(max(0.17, 0.35 - 0.05 * len(before.seats)), ((0, "card"),))
        case ev.SeatEvent() if not before.seat_at(event.at.chair).yours:
            return _rivals_timing(event, before)
        case ev.PlayerDrew():
            made_21 = event.apply(before).hand_at(event.at).total.points == 21
            return Timing(0.34, ((0.05, "card"), *[(1, "right")] * made_21))
        case ev.DealerDrew():
            wait = wait_before_draw(event, before)
            return Timing(_DEALER_FLIGHT / (1 - wait), ((wait, "card"),), 0 if on_soft_17(before) else wait)
        case ev.Cleared():
            return Timing(0.36, ((0, "sweep"),))
        case news.FreshShoe():
            return Timing()
        case news.BetPlaced():
            return Timing() if before.seat_at(event.chair).yours else Timing(0.45, ((0.8, "chips"),))
        case news.News():
            return _timing_of_news(event)
        case ev.Shuffled():
            return Timing(2.4, ((0.16, "shuffle"), (0.72, "cut")))
        case ev.TrayShuffled():
            return Timing(1.9, ((0, "sweep"), (0.2, "shuffle")))
        case ev.Surrendered():
            return Timing(0.8, ((0, "surrender"),))
        case ev.HandSettled() if event.outcome is Outcome.SURRENDER:
            return Timing(1.1, ((0.05, "chips"), (0.95, "chip")))
        case ev.BetsPlaced():
            return Timing(0.1, ((0, "chips"),))
        case ev.CutCardOut():
            return Timing(0.75, ((0, "cut"),))
        case ev.Peeked():
            return Timing(0.75, ((0.1, "peek"),))
        case ev.InsuranceTaken() | ev.Doubled():
            return Timing(0.32, ((0.85, "chips"),))
        case ev.Split():
            return Timing(0.45, ((0, "flip"), (0.9, "chips")))
        case ev.Busted():
            return Timing(0.6, ((0.25, "bust"),))
        case ev.TurnStarted() if event.at.hand > 0:
            return Timing(0.18)
        case ev.TurnStarted() if len(before.yours) > 1:
            return Timing(0.45, ((0.5, "flip"),))  # long enough to see that it is another hand
        case ev.DealerTurnStarted():
            still = before.rules.hole_card and not _cards_make_way(before)
            return Timing(0.55 if before.hand.total.points == 21 else 0.3, still=still)
        case ev.SettlementStarted():
            return Timing(0.7 if any(hand.blackjack for hand in before.hands) else 0.25)
        case ev.HoleTurned():
            return Timing(0.42, ((0.15, "flip"),))
        case ev.HandSettled() | ev.InsuranceSettled():
            seconds = (1.15 if event.net > 0 else 0.55) * (1 if len(before.every_hand()) == 1 else 0.7)
            return Timing(seconds, ((0.35, "chips"), (0.95, "chip")))
        case ev.Refilled():
            return Timing(0.9, ((0.1, "refill"),))
    return Timing()


def _timing_of_news(event: news.News) -> Timing:
    match event:
        case news.TookTheLead():
            return Timing(1.5, ((0, "right"),)) if event.owner == YOU else Timing(1.2, ((0, "flip"),))
        case news.WonTheMatch():
            return Timing(2.2, ((0, "blackjack" if event.owner == YOU else "cut"),))
        case news.WentOut():
            return Timing(1.8, ((0.05, "bust"),))
        case news.CutIsDue():
            return Timing(1.5, ((0, "cut"),))
    return Timing(0.7)


def _rivals_timing(event: ev.SeatEvent, before: View) -> Timing:
    """About half a second a move, and less for their chips."""
    match event:
        case ev.PlayerDrew():
            return Timing(0.42, ((0.05, "card"),))
        case ev.Stood() | ev.InsuranceDeclined():
            return Timing(0.34, still=1)
        case ev.Surrendered() | ev.Busted():
            return Timing(0.34)
        case ev.Doubled() | ev.Split() | ev.InsuranceTaken():
            return Timing(0.34, ((0.85, "chip"),))
        case ev.TurnStarted():
            return Timing(0.18, still=not _cards_make_way(before))
        case ev.HandSettled() | ev.InsuranceSettled():
            return Timing(0.4 if event.net > 0 else 0.22, ((0.5, "chip"),))
    return Timing()


def _cards_make_way(before: View) -> bool:
    """At a full table, the player's seat gives back its room as the turn passes on."""
    return len(before.seats) > 1 and before.seat.yours


def wait_before_draw(event: ev.Event | None, before: View) -> float:
    """The share of an event before its card leaves the shoe: time to read the dealer's last total."""
    if not isinstance(event, ev.DealerDrew) or before.phase is Phase.DEALING:
        return 0
    if on_soft_17(before):
        return 0.72  # time to read why
    decides = not before.rules.dealer_draws_to(total((*before.dealer, event.card)))
    return 0.56 if decides else 0.36


def on_soft_17(view: View) -> bool:
    return view.dealer_total.soft and view.dealer_total.points == 17


def has_paid_blackjack(result: View) -> bool:
    return result.net > 0 and any(hand.outcome is Outcome.BLACKJACK for hand in result.hands)


def fanfare(result: View) -> str | None:
    """The name of the end-of-round sound, chosen by the round's net result."""
    if all(hand.surrendered for hand in result.hands):
        return None  # it has had its own
    if result.net > 0:
        return "blackjack" if has_paid_blackjack(result) else "win"
    return "lose" if result.net < 0 else "push"
