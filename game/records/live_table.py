"""The table being played. Every move is saved before its events are handed back."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from random import Random
from typing import NamedTuple

from game.arcade.company import seating
from game.coach.grading import Grade
from game.coach.odds_engine.decision_odds import can_work_out
from game.coach.spot import Spot, spot_of
from game.records.decisions import Decision, load_round
from game.records.gradebook import Gradebook
from game.records.live_game import GameAndEvents, LiveGame, save_game, your_moves
from game.records.rounds import save_round
from game.records.shoe_reports import ShoeReport, load_streak, report_after
from game.records.storage.schema import Statement
from game.records.storage.store import Store
from game.records.strategies import save_strategy
from game.rules.events import Event
from game.rules.house_rules import Rules
from game.rules.moves import ROUND_IN_PLAY, Action, IllegalMove, why_not_bets
from game.rules.shoe import Shoe
from game.rules.view import HandAt, Phase, View


class Feedback(NamedTuple):
    spot: Spot
    action: Action
    bet: Decimal
    helped: bool
    grade: Grade | None  # None until the worker has it
    unseen: tuple[int, ...] | None = None  # if this shoe's odds applied


class LiveTable:
    def __init__(
        self, game: LiveGame, save: Store, gradebook: Gradebook, shuffler: Random, clock: Callable[[], float]
    ) -> None:
        self._game = game
        self._save = save
        self._gradebook = gradebook
        self._shuffler = shuffler
        self._clock = clock
        resumed = bool(game.moves) and not game.settled
        self._decisions = save.read(lambda db: load_round(db, game.round)) if resumed else []  # of this round
        self._latest: Decision | None = None
        self.last_played: HandAt | None = None  # the hand that the latest decision was about
        self.shoe_odds_seen = False  # they have been on screen for the decision now facing the player
        self._standing: tuple[int, int, ShoeReport | None] = -1, 0, None

    @property
    def view(self) -> View:
        """The table's current state, which the animations may not have shown yet."""
        return self._game.view

    @property
    def rules(self) -> Rules:
        return self._game.table.view.rules

    @property
    def rounds_dealt(self) -> int:
        return self._game.round

    @property
    def unseen(self) -> tuple[int, ...] | None:
        """The cards left, for this shoe's odds. None if they might run out before the round ends."""
        view = self.view
        return view.unseen if can_work_out(spot_of(view), view.unseen) else None

    def sit_at(self, rules: Rules) -> tuple[Event, ...]:
        """Change table between rounds, for a fresh shoe. Derive the strategy first: see `Session.derive`."""
        if self.view.phase is not Phase.BETTING:
            raise IllegalMove(ROUND_IN_PLAY)
        game, events = self._game.reshuffled(Shoe.shuffled(self._shuffler, rules.decks), rules)
        self._move_to(game, *save_strategy(rules))
        self._latest, self._decisions = None, []
        return events

    def clear(self) -> tuple[Event, ...]:
        """Sweep the settled round, and reshuffle if the cut card is out."""
        if self.view.phase is not Phase.BETTING:
            return ()
        game, events = self._cleared()
        if events:
            self._move_to(game)
        return events

    def seat(self, bets: Sequence[int], company: Sequence[str]) -> None:
        """Between rounds, take a seat for each of these bets, beside these rivals. The felt is swept."""
        self._move_to(self._game.seated(seating(self.view, bets, company))[0])
        self._latest, self._decisions = None, []

    def deal(self, *bets: int) -> tuple[Event, ...]:
        # Checked first, so that a refused bet does not use up a shuffle.
        if reason := why_not_bets(self.view, bets):
            raise IllegalMove(reason)
        game, swept = self._cleared()
        game, events = game.dealt(bets)
        self._move_to(game)
        self._latest, self._decisions = None, []
        return swept + events

    def act(self, action: Action, helped: bool, this_shoe: bool = False) -> tuple[Event, ...]:
        """With `this_shoe`, a move that the cards left favour is no mistake."""
        before = self._game
        game, events = before.played(action)
        spot = spot_of(before.view)
        decision = self._gradebook.next_decision(spot, action, helped or before.helped)._replace(
            round=before.round,
            step=len(your_moves(before.moves or "")),
            bet=before.view.stake,
            unseen=self.unseen if this_shoe else None,
        )
        streak = before.ring_streak + 1 if decision.helped and action is decision.right_move else 0
        self._move_to(game._replace(ring_streak=streak), *self._gradebook.enter(decision))
        self._latest, self.last_played, self.shoe_odds_seen = decision, before.view.turn, False
        self._decisions.append(decision)
        return events

    def _cleared(self) -> GameAndEvents:
        if self._game.table.needs_shuffle:
            return self._game.reshuffled(Shoe.shuffled(self._shuffler, self.rules.decks), self.rules)
        return self._game.cleared()

    def _move_to(self, game: LiveGame, *also: Statement) -> None:
        finished = [save_round(game, self._clock())] if game.settled else []
        self._save.write([save_game(game), *also, *finished])
        self._game = game

    @property
    def helped(self) -> bool:
        """The decision now facing the player has had help."""
        return self._game.helped

    def mark_helped(self) -> None:
        if not self.helped and self.view.phase is not Phase.BETTING:
            self._move_to(self._game._replace(helped=True))

    def mark_shoe_odds_seen(self) -> None:
        self.shoe_odds_seen = self.view.phase is not Phase.BETTING

    @property
    def ring_streak(self) -> int:
        """Helped decisions in a row that followed the chart."""
        return self._game.ring_streak

    @property
    def right_in_a_row(self) -> int:
        """Decisions made without help. A close call is right."""
        return self._read_standing()[0]

    @property
    def report(self) -> ShoeReport | None:
        """On a shoe, from its last round until the next shoe's first is swept away."""
        return self._read_standing()[1]

    def _read_standing(self) -> tuple[int, ShoeReport | None]:
        if self._standing[0] != self._save.changes:
            game = self._game
            since = game.round - (1 if game.moves is None else 2)
            streak, report = self._save.read(lambda db: (load_streak(db), report_after(db, since)))
            self._standing = self._save.changes, streak.now, report
        return self._standing[1:]

    @property
    def feedback(self) -> Feedback | None:
        """On the latest decision of this round."""
        return self._latest and self._feedback_on(self._latest)

    @property
    def round_feedback(self) -> list[Feedback]:
        """On every decision of this round, in order."""
        return [self._feedback_on(decision) for decision in self._decisions]

    def _feedback_on(self, made: Decision) -> Feedback:
        grade = self._gradebook.grade(made.spot, made.action, made.unseen)
        return Feedback(made.spot, made.action, made.bet, made.helped, grade, made.unseen)
