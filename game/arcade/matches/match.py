"""A match, of any form. It is immutable, like the table, and each step returns the events that led on."""

from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from game.arcade.company import NEAREST_FIRST
from game.arcade.matches import news
from game.arcade.matches.forms import Fixture
from game.arcade.matches.stakes import LIMITS, START
from game.arcade.matches.standings import Position, Standing, Standings, place_of, ranked
from game.rules.events import Event
from game.rules.moves import ROUND_IN_PLAY, Action, IllegalMove, why_not_bet
from game.rules.payouts import MIN_BET
from game.rules.shoe import drawn_lot, shoe_from
from game.rules.table import Played, Table, deal_to, part_dealt, seat, with_limits
from game.rules.view import CHAIRS, YOU, Phase, Seat, View

MOST_CHERRIES = 3
FEWEST_DECISIONS = 5  # for the cherry that good play earns
Stepped = tuple["Match", tuple[Event, ...]]


class Call(Enum):
    """A step that is neither a bet nor a move. The values are in the save."""

    NEXT_ROUND = "/"
    GIVE_UP = "x"


class Move(NamedTuple):
    action: Action
    helped: bool = False
    missed: bool = False  # as it was judged when it was made


Step = Call | int | Move  # an int is a bet


class Match(NamedTuple):
    fixture: Fixture
    seed: str
    table: Table
    at_rest: Table  # before the round in play was called
    standings: tuple[Standings, ...]  # at the start, and after each round
    round: int = 0
    steps: tuple[Step, ...] = ()  # everyone's
    decisions: tuple[tuple[Position, Move], ...] = ()  # the player's
    last_bet: tuple[Position, int] | None = None  # theirs, of the latest last or knockout round

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def position(self) -> Position:
        return Position(self.fixture, self.round, self.view, self.standings[self.round - 1])

    @property
    def turn(self) -> str | None:
        """Who is to bet or play. Nobody is, between rounds."""
        if len(self.standings) > self.round:
            return None
        view = self.view
        return (view.seat if view.turn else next(seat for seat in view.seats if not seat.bet)).owner

    @property
    def over(self) -> bool:
        remaining = sum(not one.out for one in self.standings[-1])
        return len(self.standings) > self.fixture.form.rounds or remaining <= 1

    # The player's part

    @property
    def place(self) -> int:
        return place_of(YOU, self.standings[-1])

    @property
    def decided(self) -> bool:
        """Their place can no longer change."""
        return self.over or self.standings[-1][self.place - 1].out

    @property
    def gave_up(self) -> bool:
        return Call.GIVE_UP in self.steps

    @property
    def helped(self) -> bool:
        return any(move.helped for _, move in self.decisions)

    @property
    def misses(self) -> list[tuple[Position, Move]]:
        return [(position, move) for position, move in self.decisions if move.missed]

    @property
    def flawless(self) -> bool:
        return len(self.decisions) >= FEWEST_DECISIONS and not (self.gave_up or self.helped or self.misses)

    @property
    def cherries_for_place(self) -> int:
        return 2 if self.place == 1 else int(self.place == 2 and self.fixture.form.seats > 2)

    @property
    def cherries(self) -> int:
        return self.cherries_for_place + self.flawless

    # Playing

    def after(self, step: Step) -> Stepped:
        """A bet or a move is made for whoever's turn it is. Raises IllegalMove."""
        if self.over:
            raise IllegalMove("The match is over")
        match = self._replace(steps=(*self.steps, step))
        if step is Call.NEXT_ROUND:
            return match._called()
        if step is Call.GIVE_UP:
            return match._given_up(), ()
        if self.turn is None:
            raise IllegalMove("The round has not been called")
        return match._moved(step) if isinstance(step, Move) else match._with_bet(step)

    def _called(self) -> Stepped:
        if self.turn is not None:
            raise IllegalMove(ROUND_IN_PLAY)
        out = {one.owner for one in self.standings[-1] if one.out}
        seats = [old.cleared._replace(bet=0) for old in self.view.seats if old.owner not in out]
        if self.round:
            button = self.view.seats[0].chair + 1
            seats.sort(key=lambda one: (one.chair - button) % len(CHAIRS))
        table, events = seat(self.table, tuple(seats))
        if self.round and (self.fixture.fresh_shoes or table.needs_shuffle):
            shoe = shoe_from(f"{self.seed} {self.round}", self.view.rules.decks)
            table, shuffled = table.reshuffle(shoe)
            events += (news.FreshShoe(shoe.cut, self.view.rules),) if self.fixture.fresh_shoes else shuffled
        match = self._replace(table=table, at_rest=self.table, round=self.round + 1)
        return match, (*events, news.CutIsDue()) if match.position.decisive else events

    def _with_bet(self, amount: int) -> Stepped:
        view = self.view
        bettor = next(one for one in view.seats if one.owner == self.turn)
        if reason := why_not_bet(view._replace(bank=view.chips_of(bettor)), amount):
            raise IllegalMove(reason)
        placed = news.BetPlaced(bettor.chair, amount)
        match, seats = self, placed.apply(view).seats
        if bettor.yours and self.position.decisive:
            match = self._replace(last_bet=(self.position, amount))
        if not all(one.bet for one in seats):
            return match._replace(table=seat(self.table, seats)[0]), (placed,)
        match, events = match._played(deal_to(self.table, seats))
        return match, (placed, *events)

    def _moved(self, move: Move) -> Stepped:
        played = self.table.act(move.action)
        decisions = (*self.decisions, (self.position, move)) if self.turn == YOU else self.decisions
        return self._replace(decisions=decisions)._played(played)

    def _played(self, played: Played) -> Stepped:
        table, events = played
        if table.view.phase is not Phase.BETTING:
            return self._replace(table=table), events
        before = self.standings[-1]
        now = [one._replace(out=one.out or one.chips < MIN_BET) for one in ranked(table.view, before)]
        remaining = sum(not one.out for one in now)
        if (self.round, remaining) in self.fixture.form.knockouts:
            now[remaining - 1] = now[remaining - 1]._replace(out=True)
        match = self._replace(table=table, standings=(*self.standings, tuple(now)))
        seated = {one.owner for one in table.view.seats}
        events += (news.Pause(),)
        events += tuple(
            news.WentOut(one.owner) for one in reversed(now[1:]) if one.out and one.owner in seated
        )
        if match.over:
            return match, (*events, news.WonTheMatch(now[0].owner))
        if now[0].chips > now[1].chips and (
            now[0].owner != before[0].owner or before[0].chips == before[1].chips
        ):
            events += (news.TookTheLead(now[0].owner),)
        return match, events

    def _given_up(self) -> "Match":
        """The round in play is called off, and the player takes the last place that is still open."""
        if self.decided:
            raise IllegalMove("Your place is already decided")
        *earlier, now = self.standings
        last = sorted(now, key=lambda one: (one.out, one.owner == YOU))
        now = tuple(one._replace(out=one.out or one.owner == YOU) for one in last)
        table = self.table if self.turn is None else self.at_rest
        return self._replace(table=table, standings=(*earlier, now), round=len(earlier))


def new_match(fixture: Fixture, seed: str) -> Match:
    rules, chips = fixture.room.rules, Decimal(START)
    rivals = (
        Seat(chair, one.id, chips=chips) for chair, one in zip(NEAREST_FIRST, fixture.field, strict=False)
    )
    seats = sorted((Seat(), *rivals))
    button = drawn_lot(f"{seed} button", len(seats))
    seats = seats[button:] + seats[:button]
    table = with_limits(
        part_dealt(shoe_from(f"{seed} 0", rules.decks), chips, 0, rules, tuple(seats)), LIMITS
    )
    return Match(
        fixture, seed, table, table, (tuple(Standing(one.owner, one.chair, chips) for one in seats),)
    )
