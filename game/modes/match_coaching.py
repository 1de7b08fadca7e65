"""What the Coach says about a match, as against the cards."""

from game.arcade.matches.advice import BetAdvice, moves_compared, on_second_place, why_leave_the_chart
from game.arcade.matches.chances import move_chances
from game.arcade.matches.match import Match
from game.arcade.matches.play import NEAR_ENOUGH
from game.arcade.matches.standings import Position
from game.arcade.rivals import name_of
from game.rules.moves import Action
from game.ui.art.coach import Mood
from game.ui.table.rail import MOVE_NAMES
from game.ui.table.speech_bubble import Speech

# The first Duel's, by round.
_LESSONS = (
    (
        "Finish with more chips than {rival}",
        "You each have 1,000, and six rounds. Add chips to make a bet, and then press Bet.",
    ),
    ("Bets are open", "The red button moves on every round. Whoever bets second has seen the other’s bet."),
    (
        "You share one dealer",
        "So you often win or lose together. To change the gap, bet differently from {rival}.",
    ),
    (
        "In the last two rounds, bet by the gap",
        "Ahead, bet about what {rival} does. Behind, bet more than the gap.",
    ),
    (
        "Advice on a bet is free",
        "It is on the button by your circle. Being shown a move costs a cherry.",
    ),
    ("The last bet decides it", "Ask me, and I will plot your chance of winning for every bet."),
)


def lesson(position: Position) -> Speech:
    rival = name_of(position.fixture.field[0].id)
    title, text = (words.format(rival=rival) for words in _LESSONS[position.round - 1])
    return Speech(title, text, Mood.PLEASED)


def on_a_bet(advice: BetAdvice) -> Speech:
    return Speech(f"Bet {advice.bet}", advice.reason, Mood.POINTING)


def for_the_match(position: Position) -> Speech | None:
    """The words for the ring, if it is not on the chart's move."""
    if not position.decisive or (chances := move_chances(position)).best is chances.chart:
        return None
    title = f"{MOVE_NAMES[chances.best]}, though the chart says {MOVE_NAMES[chances.chart].lower()}"
    compared, second = moves_compared(position, chances.best, chances.chart), on_second_place(position)
    text = f"{compared} {second}" if second else f"{why_leave_the_chart(position)} {compared}"
    return Speech(title, text, Mood.POINTING)


def _last_decisive_move(match: Match) -> tuple[Position, Action] | None:
    """The latest of this round, if the round is a last or knockout one and that move was no mistake."""
    for position, move in match.decisions[-1:]:
        if position.round == match.round and position.decisive and not move.missed:
            return position, move.action
    return None


def better_move(match: Match) -> Action | None:
    """The one that the match called for, if the player's latest kept to the chart and lost chances by it."""
    if made := _last_decisive_move(match):
        chances = move_chances(made[0])
        if chances.by_move[made[1]] < chances.by_move[chances.best] - NEAR_ENOUGH:
            return chances.best
    return None


def on_the_last_move(match: Match) -> Speech | None:
    """None where the usual words on the chart will do."""
    if (made := _last_decisive_move(match)) is None:
        return None
    position, action = made
    if better := better_move(match):
        title = f"No mistake, but the match called for {MOVE_NAMES[better].lower()}"
        return Speech(title, moves_compared(position, better, action), Mood.SHRUGGING)
    if action is (chart := move_chances(position).chart):
        return None
    return Speech(
        "Off the chart, and right for the match", moves_compared(position, action, chart), Mood.PLEASED
    )
