"""A run: real rounds at a fixed stake, scored by their decisions. It is immutable, like the table."""

from bisect import bisect_left
from decimal import Decimal
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from game.arcade.course import Course, Standing
from game.arcade.deals import STAKE, Deal, RoundCards, cards_for, cut_for
from game.arcade.scoring import POINTS, cherries_for, difficulty, multiplier_after
from game.coach.grading import Verdict, grade
from game.coach.mistake_costs import case_of
from game.coach.spot import Spot, spot_of
from game.coach.strategy import chart_move
from game.rules import events as ev
from game.rules.house_rules import CHERRY, MOST_HANDS
from game.rules.moves import ROUND_IN_PLAY, Action, IllegalMove, why_not
from game.rules.payouts import NO_CHIPS, Outcome
from game.rules.view import Phase, Seat, View

PURSE = Decimal(2500)
_COVERS_ANY_ROUND = Decimal(STAKE * (2 * MOST_HANDS + 1))  # every hand doubled, and insurance
_spot_of = lru_cache(maxsize=4)(spot_of)  # the Coach asks in every frame


class Move(NamedTuple):
    action: Action
    late: bool = False  # the clock ran out, so the Coach made the chart's move


class RunRound(NamedTuple):
    deal: Deal
    purse: Decimal  # before the stake
    view: View
    moves: tuple[Move, ...] = ()
    chart_seen_after: int | None = None  # this many moves, if the run was left and the chart opened
    tries: tuple["Mark", ...] = ()  # a teaching hand's decisions, which count for nothing


class Mark(NamedTuple):
    """A decision, and how it was judged."""

    round: int  # its place in `Run.rounds`
    view: View  # before the move
    move: Move
    right: bool  # a close call is
    points: int

    @property
    def spot(self) -> Spot:
        return _spot_of(self.view)


class Tally(NamedTuple):
    """The marks added up as they are made, since every frame reads them."""

    plays: int = 0  # insurance aside
    score: int = 0
    combo: int = 0
    best_combo: int = 0
    misses: tuple[Mark, ...] = ()
    looked_up: int = 0  # right moves that got no mark

    def after(self, mark: Mark) -> "Tally":
        combo = self.combo + 1 if mark.right else 0
        return Tally(
            self.plays + (mark.view.phase is not Phase.INSURANCE),
            self.score + mark.points,
            combo,
            max(combo, self.best_combo),
            self.misses if mark.right else (*self.misses, mark),
            self.looked_up,
        )


RunAndEvents = tuple["Run", tuple[ev.Event, ...]]


class Run(NamedTuple):
    course: Course
    seed: str
    rounds: tuple[RunRound, ...] = ()
    marks: tuple[Mark, ...] = ()
    timed: bool = True  # false once a decision was made with the clocks off
    tally: Tally = Tally()
    skipped: int = 0  # of the course's first rounds
    standing_at_deal: Standing = Standing(0, 0, 0)  # before any move in the latest round

    @property
    def view(self) -> View:
        rules = self.course.rules
        return (
            self.rounds[-1].view
            if self.rounds
            else View(PURSE, cut_for(rules), seats=(Seat(bet=STAKE),), rules=rules)
        )

    @property
    def standing(self) -> Standing:
        return Standing(len(self.rounds), self.tally.plays, len(self.misses))

    @property
    def lost(self) -> bool:
        """Its last life is gone."""
        return not self.course.scores(self.standing)

    @property
    def over(self) -> bool:
        return self.view.phase is Phase.BETTING and self.course.progress(self.standing) == 1

    # The decision on the table

    @property
    def lesson(self) -> str:
        """Of the round on the felt, if it is a teaching hand."""
        return self.rounds[-1].deal.lesson if self.rounds else ""

    @property
    def looked_up(self) -> bool:
        """A right move earns nothing in the rest of this round. A miss counts, or looking would dodge it."""
        return bool(self.rounds) and self.rounds[-1].chart_seen_after is not None

    @property
    def scored(self) -> bool:
        return not self.lesson and not self.lost

    @property
    def seconds(self) -> float | None:
        return self.course.seconds(self.standing_at_deal) if self.scored else None

    @property
    def hides_totals(self) -> bool:
        return self.scored and self.course.hides_totals(self.standing_at_deal)

    def marks_in(self, place: int) -> list[Mark]:
        """Of the round in this place."""
        first, last = (bisect_left(self.marks, at, key=attrgetter("round")) for at in (place, place + 1))
        return list(self.marks[first:last])

    # The score

    @property
    def score(self) -> int:
        return self.tally.score

    @property
    def misses(self) -> tuple[Mark, ...]:
        return self.tally.misses

    @property
    def right(self) -> int:
        return len(self.marks) - len(self.misses)

    @property
    def decisions(self) -> int:
        return len(self.marks) + self.tally.looked_up

    @property
    def combo(self) -> int:
        return self.tally.combo

    @property
    def best_combo(self) -> int:
        return self.tally.best_combo

    @property
    def multiplier(self) -> int:
        return multiplier_after(self.combo)

    @property
    def cherries(self) -> int:
        return cherries_for(len(self.misses))

    @property
    def net(self) -> Decimal:
        return sum((past.view.net for past in self.rounds), NO_CHIPS)

    @property
    def short_paid(self) -> Decimal:
        """What its blackjacks would have paid on top, at 3:2."""
        paid = sum(past.view.hands[0].outcome is Outcome.BLACKJACK for past in self.rounds)
        return paid * STAKE * (CHERRY.blackjack_wins - self.course.rules.blackjack_wins)

    # Playing

    def dealt(self, deal: Deal | None = None) -> RunAndEvents:
        """`deal` is for a round that was saved."""
        if self.view.phase is not Phase.BETTING or self.over:
            raise IllegalMove("The run is over" if self.over else ROUND_IN_PLAY)
        deal = deal or self._next_deal()
        gathered = ev.Gathered(max(self.view.bank, _COVERS_ANY_ROUND))
        purse = gathered.apply(self.view).bank
        view, events = self.cards(len(self.rounds), deal).dealt(purse)
        run = self._replace(rounds=(*self.rounds, RunRound(deal, purse, view)))
        run = run._replace(standing_at_deal=run.standing)
        return run, (gathered, *events) if self.rounds else events

    def _next_deal(self) -> Deal:
        return self.course.deal(self.seed, self.standing._replace(rounds=len(self.rounds) + self.skipped))

    def played(self, action: Action, timed: bool = True) -> RunAndEvents:
        if reason := why_not(self.view, action):
            raise IllegalMove(reason)
        return self._replace(timed=self.timed and timed)._decided(Move(action))

    def with_chart_seen(self) -> "Run":
        if self.looked_up:
            return self
        *earlier, now = self.rounds
        return self._replace(rounds=(*earlier, now._replace(chart_seen_after=len(now.moves))))

    def out_of_time(self) -> RunAndEvents:
        return self._decided(Move(chart_move(spot_of(self.view)), late=True))

    def _decided(self, move: Move) -> RunAndEvents:
        """With no life left there is nothing to play for, so the Coach sees the hand out."""
        run, events = self.moved(move)
        while run.lost and not run.over:
            run, more = run.moved(Move(chart_move(spot_of(run.view))))
            events += more
        return run, events

    def moved(self, move: Move) -> RunAndEvents:
        *earlier, now = self.rounds
        view, events = self.cards(len(earlier), now.deal).played(now.view, move.action)
        if self.lesson:
            now = now._replace(tries=(*now.tries, self._mark(move)._replace(points=0)))
        run = self._replace(rounds=(*earlier, now._replace(view=view, moves=(*now.moves, move))))
        if not self.scored:
            return run, events
        mark = self._mark(move)
        if mark.right and self.looked_up:
            return run._replace(tally=self.tally._replace(looked_up=self.tally.looked_up + 1)), events
        return run._replace(marks=(*self.marks, mark), tally=self.tally.after(mark)), events

    def cards(self, place: int, deal: Deal) -> RoundCards:
        return cards_for(deal, self.course.rules, self.seed, place)

    def _mark(self, move: Move) -> Mark:
        spot = spot_of(self.view)
        right = not move.late and grade(spot, move.action).verdict is not Verdict.MISTAKE
        points = POINTS[difficulty(case_of(spot), spot.rules)] * self.multiplier
        return Mark(len(self.rounds) - 1, self.view, move, right, points * right)
