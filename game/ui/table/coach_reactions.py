"""How the Coach follows a round: its face, where it looks, and when it holds its words."""

from game.rules import events as ev
from game.rules.view import HandAt, Phase
from game.ui.art.coach import Mood
from game.ui.geometry import Point
from game.ui.motion import between, ease_out
from game.ui.table.cards import flight_share
from game.ui.table.event_timing import has_paid_blackjack
from game.ui.table.layout import TableLayout
from game.ui.table.playback import Moment
from game.ui.table.speech_bubble import Speech
from game.ui.table.spreads import DEALER, spreads


def reaction_to(moment: Moment, speech: Speech | None) -> Mood | None:
    """The Coach's face, where the cards matter more than its words. It never depends on the hole card."""
    event, view, result = moment.event, moment.before, moment.result
    if moment.surrendered:
        return None
    if result:
        mood, scolding = speech.mood if speech else Mood.CALM, (Mood.WINCING, Mood.HIDING_EYES)
        if has_paid_blackjack(result) and moment.result_is_fresh:
            return Mood.CHEERING
        if result.net > 0:
            return Mood.PLEASED if moment.result_is_fresh else Mood.SHRUGGING if mood in scolding else None
        return Mood.SHRUGGING if result.net < 0 and mood not in scolding else None
    second_card = isinstance(event, ev.DealerDrew) and len(view.dealer) == 1
    if second_card or isinstance(event, ev.Peeked | ev.DealerTurnStarted | ev.HoleTurned):
        return Mood.HIDING_EYES if all(hand.bust for hand in view.hands) else Mood.HOLDING_BREATH
    return Mood.HIDING_EYES if isinstance(event, ev.Busted) and view.seat.yours else None


def in_its_turn(speech: Speech | None, moment: Moment) -> Speech | None:
    """The result has its moment first. A correction waits for it, and at a full table all words do."""
    waiting = moment.result_is_fresh or (moment.after.phase is Phase.DEALER_TURN and not moment.result)
    return None if speech and waiting and (speech.cost or len(moment.after.seats) > 1) else speech


def what_to_watch(layout: TableLayout, moment: Moment) -> Point:
    """The card in the air, or else the hand whose turn it is."""
    event, view = moment.event, moment.after
    laid = spreads(layout, view)
    if isinstance(event, ev.PlayerDrew | ev.DealerDrew | ev.HoleDealt):
        to = laid[event.at if isinstance(event, ev.PlayerDrew) else DEALER]
        return between(layout.mouth.at, to.cards[-1][1].at, ease_out(flight_share(moment)))
    if isinstance(event, ev.Peeked | ev.DealerTurnStarted | ev.HoleTurned | ev.Shuffled | ev.TrayShuffled):
        return laid[DEALER].box.centre
    return laid[view.turn or HandAt()].box.centre if view.hands else layout.circle
