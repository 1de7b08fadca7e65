"""The table in a few spoken words: each event as it lands, and the whole state when it is asked for.

Without `totals`, as on screen, no hand is added up until the round is settled.
"""

from collections.abc import Iterable
from decimal import Decimal

from game.arcade.matches import news
from game.arcade.matches.standings import Standings
from game.arcade.rivals import name_of
from game.coach.chart import PAIR_NAMES, upcard_name
from game.formatting import as_sentences, counted, listed, ordinal, write_chips
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.payouts import Outcome
from game.rules.view import Hand, HandAt, Phase, Seat, View
from game.ui.table.announcements import insurance_question

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_MOVES: dict[type[ev.Event], tuple[str, str]] = {  # as the player does it, and as a rival does
    ev.Stood: ("You stand", "{} stands"),
    ev.Doubled: ("You double", "{} doubles"),
    ev.Split: ("You split", "{} splits"),
    ev.Surrendered: ("You surrender", "{} surrenders"),
    ev.Busted: ("You bust", "{} busts"),
    ev.InsuranceTaken: ("You insure", "{} insures"),
    ev.InsuranceDeclined: ("No insurance", "{} does not insure"),
}


def say_cards(cards: Iterable[Card]) -> str:
    """Suits never matter, so they are left out."""
    return listed([_RANKS.get(card.rank, card.rank) for card in cards])


def say_hand(hand: Hand, totals: bool) -> str:
    if not totals or len(hand.cards) < 2:
        return say_cards(hand.cards)
    return f"{say_cards(hand.cards)}, {'blackjack' if hand.blackjack else f'making {hand.total}'}"


def _whose(view: View, at: HandAt) -> str:
    """ "You", "Plum", "Your seat 2, hand 1"."""
    seat = view.seat_at(at.chair)
    parts = [f"seat {view.yours.index(seat) + 1}"] if seat.yours and len(view.yours) > 1 else []
    parts += [f"hand {at.hand + 1}"] if len(seat.hands) > 1 else []
    owner = "Your" if seat.yours else f"{name_of(seat.owner)}’s"
    return f"{owner} {', '.join(parts)}" if parts else name_of(seat.owner)


def _holding(view: View, at: HandAt, totals: bool) -> str:
    whose = _whose(view, at)
    return f"{whose} {'have' if whose == 'You' else 'has'} {say_hand(view.hand_at(at), totals)}"


def say_event(event: ev.Event, after: View, totals: bool) -> str:
    if isinstance(event, ev.SeatEvent):
        return _at_a_seat(event, after, after.seat_at(event.at.chair), totals)
    match event:
        case ev.DealerDrew(card) if len(after.dealer) == 1:
            return f"Dealer shows {say_cards([card])}"
        case ev.DealerDrew(card) | ev.HoleTurned(card):
            drew = f"Dealer {'turns' if isinstance(event, ev.HoleTurned) else 'draws'} {say_cards([card])}"
            return f"{drew}, making {after.dealer_total}" if totals else drew
        case ev.SettlementStarted() if after.dealer_blackjack:
            return "Dealer has blackjack"
        case ev.SettlementStarted() if after.dealer_total.points > 21:
            return "Dealer busts"
        case ev.Refilled(amount):
            return f"A free refill of {write_chips(amount)}"
        case ev.RoundEnded() if len(after.hands) > 1 or after.insurance:
            return f"In all, you {_paid(after.net)}. You have {write_chips(after.bank)}"
        case ev.RoundEnded():
            return f"You have {write_chips(after.bank)}"
        case ev.CutCardOut():
            return "The cut card is out"
        case ev.Shuffled() | ev.TrayShuffled() if not isinstance(event, news.FreshShoe):
            return "Shuffling"
        case news.BetPlaced(chair, amount) if not after.seat_at(chair).yours:
            return f"{name_of(after.seat_at(chair).owner)} bets {amount}"
    return ""


def _at_a_seat(event: ev.SeatEvent, after: View, seat: Seat, totals: bool) -> str:
    name = name_of(seat.owner)
    if ways := _MOVES.get(type(event)):
        return ways[0] if seat.yours else ways[1].format(name)
    match event:
        case ev.PlayerDrew(at, card) if len((hand := after.hand_at(at)).cards) > 2:
            drew = f"{'You draw' if seat.yours else f'{name} draws'} {say_cards([card])}"
            return f"{drew}, making {hand.total}" if totals else drew
        case ev.PlayerDrew(at) if len(after.hand_at(at).cards) == 2:
            return _holding(after, at, totals)
        case ev.InsuranceSettled(_, net) if seat.yours:
            return f"On insurance you {_paid(net)}"
        case ev.HandSettled(at, outcome, net) if seat.yours:
            hand, whose = after.hand_at(at), _whose(after, at)
            compared = outcome in (Outcome.WIN, Outcome.LOSE, Outcome.PUSH)
            against = f"{hand.total.points} against {after.dealer_total.points}, " if compared else ""
            which = "" if whose == "You" else f"{whose}: "
            return f"{which}{against}{f'you {_paid(net)}' if net else 'a push'}"
        case ev.HandSettled(_, _, net):
            return (
                f"{name} {'wins' if net > 0 else 'loses'} {write_chips(abs(net))}"
                if net
                else f"{name} pushes"
            )
    return ""


def _paid(net: Decimal) -> str:
    return f"{'win' if net > 0 else 'lose'} {write_chips(abs(net))}" if net else "break even"


def say_question(view: View, totals: bool, in_full: bool = False) -> str:
    """The decision that waits for the player. Unless it is `in_full`, its cards have just been called."""
    if view.phase is Phase.INSURANCE:
        question = insurance_question(view)
        held = f"You have {say_hand(view.hand, totals)}, against an ace. " if in_full else ""
        return f"{held}{question.words} {question.small}"
    hand, whose = view.hand, _whose(view, view.turn or HandAt())
    pair = len(hand.cards) == 2 and hand.cards[0].value == hand.cards[1].value
    in_brief = f"a pair of {PAIR_NAMES[hand.cards[0].value - 1]}" if pair else str(hand.total)
    held = say_hand(hand, totals) if in_full or not totals else in_brief
    return f"{'Your move' if whose == 'You' else whose}: {held}, against {upcard_name(view.dealer[0].value)}"


def say_felt(view: View, totals: bool) -> str:
    """Every card that is face up, the player's first."""
    settled = view.phase is Phase.BETTING
    hands = sorted(view.every_hand().items(), key=lambda held: not view.seat_at(held[0].chair).yours)
    lines = [
        f"{_holding(view, at, totals or settled)}, on a bet of {write_chips(hand.bet)}"
        for at, hand in hands
        if hand.cards
    ]
    if view.dealer:
        total = f", making {view.dealer_total}" if (totals or settled) and len(view.dealer) > 1 else ""
        lines.insert(len(view.hands), f"Dealer shows {say_cards(view.dealer)}{total}")
    if settled and view.hands:
        lines.append(f"You {_paid(view.net)}")
    bets = () if view.hands else (seat for seat in view.seats if seat.bet and not seat.yours)
    return as_sentences([*lines, *(f"{name_of(seat.owner)} bets {seat.bet}" for seat in bets)])


def say_standings(standings: Standings) -> str:
    return as_sentences(
        f"{ordinal(place)}, {name_of(one.owner)}, {'out' if one.out else write_chips(one.chips)}"
        for place, one in enumerate(standings, 1)
    )


def say_tray(cards: int, decks: int) -> str:
    """As closely as an eye could judge it."""
    return (
        f"The tray is about {round(20 * cards / (52 * decks)) * 5}% full, and holds {counted(decks, 'deck')}"
    )
