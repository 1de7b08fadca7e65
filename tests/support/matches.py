"""Matches for the tests: set positions for the engine, and play with the mouse."""

from decimal import Decimal
from itertools import count

from game.arcade.matches.forms import Entrant, Fixture, Grade
from game.arcade.matches.match import Call, Match, Move, new_match
from game.arcade.matches.play import after_rivals, coachs_bet, coachs_move, waits_for_rivals
from game.arcade.matches.stakes import LIMITS
from game.arcade.matches.standings import Standing
from game.coach.grading import grade
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from game.rules.shoe import Shoe
from game.rules.table import part_dealt, with_limits
from game.rules.view import YOU, Seat
from game.ui.commands import Command
from support.player import BETWEEN_BURSTS, Player

_CHAIRS = {YOU: 2, "melon": 1, "plum": 3, "lemon": 0, "orange": 4}


def at_round(form, round, chips, cards="", room="cherry", grade=Grade.CASUAL) -> Match:
    """A match as this round is called. `chips` is by owner, in the order of betting."""
    rules = ROOMS_BY_ID[room].rules
    field = tuple(Entrant(owner, grade) for owner in chips if owner != YOU)
    fixture = Fixture("tour:cherry:3", "A match", form, ROOMS_BY_ID[room], field)
    seats = tuple(
        Seat(_CHAIRS[owner], owner, chips=Decimal(held if owner else 0)) for owner, held in chips.items()
    )
    table = with_limits(
        part_dealt(Shoe.stacked(cards, rules.decks), Decimal(chips[YOU]), 0, rules, seats), LIMITS
    )
    ranked = sorted(
        (Standing(owner, _CHAIRS[owner], Decimal(held)) for owner, held in chips.items()),
        key=lambda one: -one.chips,
    )
    return Match(fixture, "seed", table, table, (tuple(ranked),) * round, round)


def stepped(match: Match, steps: str) -> Match:
    """Everyone's bets and moves, as in "10 50 S H S"."""
    for word in steps.split():
        match, _ = match.after(int(word) if word.isdecimal() else Move(Action(word)))
    return match


def by_the_chart(position):
    return Move(chart_move(spot_of(position.view))) if position.view.turn else 10


def as_the_coach_says(position):
    return Move(coachs_move(position)) if position.view.turn else coachs_bet(position)


def steps_of(match: Match, choose=by_the_chart):
    """Plays it to the end, and yields the match and the events after each step."""
    while not match.over:
        if waits_for_rivals(match):
            match, events = after_rivals(match)
        else:
            match, events = match.after(Call.NEXT_ROUND if match.turn is None else choose(match.position))
        yield match, events


def played_out(match: Match, choose=by_the_chart) -> Match:
    return [match, *(later for later, _ in steps_of(match, choose))][-1]


# At the table


def open_match(player: Player, fixture: Fixture, seed: str) -> None:
    player.session.matches.open(fixture).match = new_match(fixture, seed)
    player.app._show_game()
    player.wait(BETWEEN_BURSTS)


def set_match(player: Player, match: Match) -> None:
    """A set position cannot be saved and read again, since no steps lead to it."""
    player.session.matches.leave()
    player.session.save.write([("DELETE FROM matches", {})])
    player.session.matches.open(match.fixture).move_to((match, ()))
    player.app._show_game()


def play_unseen(player: Player, round: int | None) -> None:
    """The match on the table, up to this round or else to its end."""
    table = player.session.matches.table
    for stepped_to in steps_of(table.match):
        if round is not None and table.match.round >= round and not table.match.decided:
            break
        table.move_to(stepped_to)
    player.app._show_game()


def to_your_turn(player: Player) -> bool:
    """Wait until there is something to press. False if the results come first."""
    for frames in count():
        assert frames < 2000, "the match is stuck"
        if not player.loop.stack.at_table:
            return False
        if not player.context.playback.busy and any(
            control.why_not is None
            for control in player.controls.values()
            if control.id.startswith(("deal", "move", "chip"))
        ):
            player.wait(BETWEEN_BURSTS)
            return True
        player.pass_time(0.1, seen=frames % 6 == 0)
    raise AssertionError


def wrong_move(view) -> Action:
    spot = spot_of(view)
    return max(sorted(spot.legal, key=lambda move: move.value), key=lambda move: grade(spot, move).cost)


def take_turn(player: Player, choose=by_the_chart) -> None:
    match = player.session.matches.table.match
    step = choose(match.position) if match.turn == YOU else None
    if isinstance(step, Move):
        player.click(f"Move {step.action.name.lower()}")
        return
    if step:
        player.scene.bets.chosen.start_from(step)
    player.command(Command.GO)


def play_until(player: Player, test, choose=by_the_chart) -> None:
    """Until the player's turn in a match that passes the test, or else the results."""
    while to_your_turn(player) and not test(player.session.matches.table.match):
        take_turn(player, choose)


def finish(player: Player, choose=by_the_chart) -> None:
    play_until(player, lambda match: False, choose)
    player.wait(2)
