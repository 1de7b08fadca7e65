"""Which idea explains each decision."""

from game.coach.chart import Cell, Kind, Play, cell_of, chart_move, play_for
from game.coach.reason_texts import ReasonText
from game.coach.spot import Spot
from game.rules.cards import ACE, TEN
from game.rules.moves import Action
from game.rules.payouts import MAX_HANDS

_WEAK = range(2, 7)


def reason_for(spot: Spot) -> str:
    obstacle, idea = _obstacle(spot), reason_text_for(spot).value
    return f"{obstacle} {idea}" if obstacle else idea


def reason_text_for(spot: Spot) -> ReasonText:
    kind, total, up = cell_of(spot)
    move = chart_move(spot)
    if kind is Kind.INSURANCE:
        return ReasonText.EVEN_MONEY if spot.total.points == 21 else ReasonText.TOO_FEW_TENS
    if _obstacle(spot):
        return _second_best(spot, move)
    if kind is Kind.PAIR:
        return _split(total, up) if move is Action.SPLIT else _kept_pair(total, up, move)
    if move is Action.DOUBLE:
        return _soft_double(total) if kind is Kind.SOFT else _hard_double(total, up)
    if total <= 11:
        return _not_doubled(total, up) if Action.DOUBLE in spot.legal else ReasonText.FREE_CARD
    if kind is Kind.SOFT:
        return _soft(spot, move)
    return _hard_stand(total, up) if move is Action.STAND else _hard_hit(total, up)


def _obstacle(spot: Spot) -> str | None:
    """Why the chart's first choice is not allowed, if it is not."""
    if spot.insurance:
        return None
    first, *rest = spot.cards
    splits = rest == [first] and play_for(Cell(Kind.PAIR, first, spot.up)) is Play.SPLIT
    if splits and Action.SPLIT not in spot.legal:
        cause = "Four hands is the limit" if spot.hands == MAX_HANDS else "You have too few chips to split"
        return f"{cause}, so play this pair as {spot.total}."
    first_choice, _ = play_for(cell_of(spot)).value
    if first_choice in spot.legal:
        return None
    if len(spot.cards) > 2:
        return "The chart would double, but that is for your first two cards only."
    return "The chart would double, but you have too few chips."


def _second_best(spot: Spot, move: Action) -> ReasonText:
    points, soft = spot.total
    if move is not Action.STAND:
        return ReasonText.STILL_SAFE if soft or points <= 11 else ReasonText.STILL_DRAW
    if soft:
        return ReasonText.STILL_AHEAD
    return ReasonText.STILL_MADE if points >= 17 else ReasonText.STILL_WAIT


def _hard_double(total: int, up: int) -> ReasonText:
    if total == 9:
        return ReasonText.NINE_PRESSES
    if up in _WEAK:
        return ReasonText.STRONG_AGAINST_WEAK
    return ReasonText.NO_BLACKJACK_THERE if up == TEN else ReasonText.A_STEP_AHEAD


def _not_doubled(total: int, up: int) -> ReasonText:
    if total == 11:
        return ReasonText.ACE_RARELY_BUSTS
    if total == 10:
        return ReasonText.NO_HEAD_START
    if total == 9:
        return ReasonText.TWO_IS_STURDY if up == 2 else ReasonText.NINE_NEEDS_ROOM
    return ReasonText.EIGHT_IS_SHORT if total == 8 and up in (4, 5, 6) else ReasonText.FREE_CARD


def _hard_hit(total: int, up: int) -> ReasonText:
    if up in _WEAK:
        return ReasonText.ONLY_TENS_BUST
    if total <= 14:
        return ReasonText.MOST_CARDS_ARE_SAFE
    return ReasonText.NEARLY_A_TOSS_UP if (total, up) == (16, TEN) else ReasonText.LESSER_EVIL


def _hard_stand(total: int, up: int) -> ReasonText:
    if total >= 18:
        return ReasonText.MADE_HAND
    if total == 17:
        return ReasonText.LITTLE_ROOM if up in _WEAK else ReasonText.SEVENTEEN_IS_STUCK
    if total == 12:
        return ReasonText.DEALER_RISKS_MORE
    return ReasonText.YOU_BUST_FIRST if up in (2, 3) else ReasonText.WORST_UPCARDS


def _soft_double(total: int) -> ReasonText:
    return ReasonText.GOOD_MADE_BETTER if total == 18 else ReasonText.BET_ON_THE_BUST


def _soft(spot: Spot, move: Action) -> ReasonText:
    total = spot.total.points
    if total >= 19:
        return ReasonText.SOFT_AND_STRONG
    if total == 18 and move is Action.HIT:
        return ReasonText.EIGHTEEN_IS_BEHIND
    if total == 18:
        return ReasonText.BEATS_SEVENTEEN if spot.up == 7 else ReasonText.EIGHTEEN_IS_ENOUGH
    if total == 17:
        return ReasonText.SEVENTEEN_ONLY_TIES
    return (
        ReasonText.SOFT_BUT_SMALL
        if spot.up in _WEAK and Action.DOUBLE in spot.legal
        else ReasonText.SAFETY_NET
    )


def _split(card: int, up: int) -> ReasonText:
    if card == ACE:
        return ReasonText.TWO_ELEVENS
    if card == 9:
        return {8: ReasonText.NINES_OUTRANK_EIGHT, 9: ReasonText.NINES_DRAW_LEVEL}.get(
            up, ReasonText.NINES_PRESS
        )
    if card == 8:
        return ReasonText.ESCAPE_SIXTEEN if 2 <= up <= 7 else ReasonText.DAMAGE_CONTROL
    if card == 4:
        return ReasonText.FOURS_SEEK_DOUBLES
    if up == 7:
        return ReasonText.SEVEN_IS_BEATABLE
    return ReasonText.SMALL_PAIR_PRESSES if card <= 3 else ReasonText.BREAK_UP_A_STIFF


def _kept_pair(card: int, up: int, move: Action) -> ReasonText:
    if card == TEN:
        return ReasonText.KEEP_TWENTY
    if card == 9:
        return ReasonText.BEATS_SEVENTEEN if up == 7 else ReasonText.NINES_OUTGUNNED
    if card == 5:
        return ReasonText.FIVES_ARE_TEN if move is Action.DOUBLE else ReasonText.FIVES_STAY_TOGETHER
    return ReasonText.EIGHT_BEATS_FOUR if card == 4 else ReasonText.ONE_BAD_HAND_IS_ENOUGH
