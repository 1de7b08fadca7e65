"""The Coach's reasons in a match, in terms of the players' own chips. Each sentence is true of any bet."""

from decimal import Decimal
from typing import NamedTuple

from game.arcade.matches.chances import BetChances, bet_chances, move_chances
from game.arcade.matches.play import NEAR_ENOUGH, coachs_bet
from game.arcade.matches.stakes import CLOSING_ROUNDS, LIMITS, Aim, Stack, Stakes, tactic
from game.arcade.matches.standings import Position
from game.arcade.rivals import name_of
from game.coach.move_words import DOING
from game.formatting import counted, write_chips
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.view import Seat


class BetAdvice(NamedTuple):
    bet: int
    reason: str
    more: str
    chances: BetChances | None  # in a last or knockout round


def bet_advice(position: Position) -> BetAdvice:
    stakes, bet, rules = position.stakes, coachs_bet(position), position.view.rules
    if position.decisive:
        chances = bet_chances(position)
        why = _out_of_reach if chances.hopeless else _what_would_follow
        return BetAdvice(bet, *why(stakes, bet, rules), chances)
    rival, aim = stakes.to_beat(), tactic(stakes).aim
    name, gap = name_of(rival.owner), _chips(abs(stakes.mine.chips - rival.chips))
    if aim is Aim.WAIT:
        rounds = counted(stakes.rounds_to_go, "round")
        return BetAdvice(bet, f"With {rounds} to go, let the others take the risks.", "", None)
    if aim is Aim.KEEP:
        level = stakes.mine.chips == rival.chips
        ahead = f"You are level with {name}" if level else f"You are {gap} ahead of {name}"
        return BetAdvice(bet, f"{ahead}, so there is no need to risk more yet.", "", None)
    if stakes.rounds_to_go > CLOSING_ROUNDS:
        risk = "It may put you out, but one big bet closes a gap more often than many small ones."
        return BetAdvice(bet, f"You are {gap} behind {name}, too far to wait. {risk}", "", None)
    return BetAdvice(bet, *_what_would_follow(stakes, bet, rules), None)


def _out_of_reach(stakes: Stakes, bet: int, rules: Rules) -> tuple[str, str]:
    gone = f"{name_of(stakes.to_beat().owner)} is all but out of reach"
    if rest := stakes.for_second:
        return f"{gone}, so play for second.", _what_would_follow(rest, bet, rules)[0]
    return f"{gone}.", "No bet has a real chance, so there is nothing to hold back for."


def _what_would_follow(stakes: Stakes, bet: int, rules: Rules) -> tuple[str, str]:
    """The best that the bet secures, and then the other side of it."""
    mine, winning, losing = stakes.mine, stakes.to_beat(1), stakes.to_beat(-1)
    won, lost = mine.chips + bet, mine.chips - bet
    high, low = winning.chips + winning.bet, losing.chips - losing.bet
    if not winning.bet:
        return _before_they_bet(stakes.to_beat(), won, lost)

    def beating(rival: Stack, margin: float) -> str:
        """Empty if that margin does not do it."""
        if margin > 0:
            return f"you beat {name_of(rival.owner)} by {_chips(margin)}"
        return (
            f"you beat {name_of(rival.owner)} on the tie" if not margin and mine.place < rival.place else ""
        )

    name, both_lose = name_of(winning.owner), beating(losing, lost - low) if losing.bet else ""
    if_lost = f"If you both lose, {both_lose}." if both_lose else f"Lose, and you have {_chips(lost)}."
    if result := beating(winning, lost - high):
        return f"Even if you lose, {result}.", f"That holds if {name} wins one bet."
    for bets, how in (2, "a double"), (float(rules.blackjack_wins), "a blackjack"):
        possible = bets < 2 or 2 * winning.bet <= winning.chips
        if (
            possible
            and beating(winning, margin := won - winning.chips - bets * winning.bet)
            and margin <= LIMITS.step
        ):
            return (
                f"Win, and you beat {name} even after {how}.",
                f"That is {_chips(won)} to {_chips(won - margin)}. {if_lost}",
            )
    if result := beating(winning, won - high):
        return f"If you both win, {result}.", f"That is {_chips(won)} to {_chips(high)}. {if_lost}"
    if both_lose:
        return if_lost, f"Keep chips back, and let {name} take the risk."
    if 2 * bet <= mine.chips and (result := beating(winning, won + bet - high)):
        return f"If you get to double, and win, {result}.", f"That holds even if {name} wins too. {if_lost}"
    if losing.bet and (result := beating(losing, won - low)):
        return f"If only you win, {result}.", if_lost
    return _before_they_bet(stakes.to_beat(), won, lost)


def _before_they_bet(rival: Stack, won: float, lost: float) -> tuple[str, str]:
    name = name_of(rival.owner)
    later = "" if rival.bet else f"{name} bets after you. "
    if lost > rival.chips:
        unless = f", unless {name} wins" if lost <= rival.chips + (rival.bet or rival.most) else ""
        return (
            f"Even a loss leaves you {_chips(lost - rival.chips)} above {name}’s "
            f"{_chips(rival.chips)}{unless}.",
            f"{later}Win, and you have {_chips(won)}.",
        )
    if won > rival.chips:
        return (
            f"A win puts you {_chips(won - rival.chips)} above {name}’s {_chips(rival.chips)}, unless "
            f"{name} wins too.",
            f"{later}Lose, and you have {_chips(lost)}.",
        )
    return (
        f"{name} has {_chips(rival.chips)}, so it takes a big win just to close in.",
        f"{later}Win, and you have {_chips(won)}.",
    )


def _chips(amount: float) -> str:
    return write_chips(Decimal(amount))


def goal_of(position: Position) -> str:
    """To follow "your chance of"."""
    return "staying in" if position.knockout else f"winning the {position.fixture.form.name}"


def _threat(position: Position) -> str:
    """The rival to finish above, if each wins every hand that they still can."""
    view = position.view

    def at_best(seat: Seat) -> Decimal:
        hands = (
            hand.bet * (-1 if hand.bust else Decimal("-0.5") if hand.surrendered else 1)
            for hand in seat.hands
        )
        return view.worth_of(seat) + sum(hands)

    rivals = [seat for seat in view.seats if seat is not view.seat]
    return (min if position.knockout else max)(rivals, key=at_best).owner


def on_second_place(position: Position) -> str:
    """Where playing to win puts second place, and so a cherry, at greater risk."""
    if position.stakes.for_second is None:
        return ""
    best, second = move_chances(position).best, move_chances(position, second_will_do=True)
    safest = max(second.by_move, key=second.by_move.__getitem__)
    if second.by_move[safest] - second.by_move[best] <= NEAR_ENOUGH:
        return ""
    chances = f"{second.by_move[safest]:.0%} against {second.by_move[best]:.0%}"
    return f"If second will do, {DOING[safest]} is safer: {chances}."


def why_leave_the_chart(position: Position) -> str:
    """For a position whose best move is not the chart's."""
    chances, name = move_chances(position), name_of(_threat(position))
    best, chart = chances.best, chances.chart
    if best is Action.INSURE:
        return "It saves chips that you would need against a dealer’s blackjack."
    if best is Action.SURRENDER:
        return f"Half a bet kept counts for more against {name} than playing on."
    if chart is Action.SURRENDER:
        return f"Half a bet kept is too little against {name}."
    if best in (Action.DOUBLE, Action.SPLIT):
        return f"One bet may be too little against {name}, so stake another."
    if chart in (Action.DOUBLE, Action.SPLIT):
        return f"Against {name}, that second bet does more harm than good."
    if best is Action.HIT:
        return f"You have {name} to beat as well as the dealer."
    return f"To beat {name}, what matters most is not to bust."


def moves_compared(position: Position, one: Action, other: Action) -> str:
    chances = move_chances(position).by_move
    first, second = chances[one], chances[other]
    places = 1 if f"{first:.0%}" == f"{second:.0%}" else 0
    goal = "stays in" if position.knockout else f"wins the {position.fixture.form.name}"
    doing, figures = DOING[one].capitalize(), [f"{chance:.{places}%}" for chance in (first, second)]
    return f"{doing} {goal} {figures[0]} of the time, and {DOING[other]} {figures[1]}."
