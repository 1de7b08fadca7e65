"""What the Coach would do in a match, what the rivals do, and how the player's moves are judged."""

from game.arcade.matches.chances import bet_chances, move_chances
from game.arcade.matches.forms import Grade
from game.arcade.matches.match import Call, Match, Move, Step, Stepped
from game.arcade.matches.stakes import tactic
from game.arcade.matches.standings import Position
from game.arcade.rivals import RIVALS, whim
from game.coach.grading import Verdict, grade
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.rules.events import Event
from game.rules.moves import Action
from game.rules.view import YOU

NEAR_ENOUGH = 0.03  # to the best move's chance


def coachs_bet(position: Position) -> int:
    stakes = position.stakes
    if not position.decisive:
        return tactic(stakes).bet
    if not (chances := bet_chances(position)).hopeless:
        return chances.best
    return tactic(rest).bet if (rest := stakes.for_second) else stakes.mine.most


def coachs_move(position: Position) -> Action:
    return move_chances(position).best if position.decisive else chart_move(spot_of(position.view))


def is_mistake(position: Position, action: Action) -> bool:
    if grade(spot_of(position.view), action).verdict is not Verdict.MISTAKE:
        return False
    if not position.decisive:
        return True
    chances = move_chances(position).by_move
    return chances[action] < max(chances.values()) - NEAR_ENOUGH


def rivals_step(position: Position) -> Step:
    view, stakes = position.view, position.stakes
    entrant = position.fixture.entrant(stakes.mine.owner)
    if entrant.grade is Grade.CHAMPION:
        return Move(coachs_move(position)) if view.turn else coachs_bet(position)
    if view.turn:
        return Move(RIVALS[entrant.plays_like].move(view))
    return entrant.usual_bet(stakes, whim(view, f"{entrant.id} {position.round}"))


def waits_for_rivals(match: Match) -> bool:
    return not match.over and (match.decided or match.turn not in (YOU, None))


def after_rivals(match: Match) -> Stepped:
    """Up to the player's turn or the round's end. Once the player is out, the rest is played unseen."""
    unseen, events = match.decided, tuple[Event, ...]()
    while waits_for_rivals(match) and match.decided == unseen:
        match, more = match.after(Call.NEXT_ROUND if match.turn is None else rivals_step(match.position))
        events += more
    return match, () if unseen else events
