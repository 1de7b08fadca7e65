"""The table being played. Every move is saved before its events are handed back."""

from collections.abc import Callable, Sequence
from random import Random

from game.arcade.company import seating
from game.coach.count import count_in
from game.coach.indices import CountMove, index_plays, move_by_count
from game.coach.odds_engine.decision_odds import can_work_out
from game.coach.spot import spot_of
from game.coach.strategy import chart_move
from game.records.decisions import load_round
from game.records.gradebook import Gradebook
from game.records.live_game import LiveGame, save_game, your_moves
from game.records.played_table import PlayedTable
from game.records.rounds import save_round
from game.records.settings import Counting
from game.records.shoe_reports import ShoeReport, load_streak, report_after
from game.records.storage.schema import Statement
from game.records.storage.store import Store
from game.records.strategies import save_strategy
from game.rules.events import Event
from game.rules.house_rules import Rules
from game.rules.moves import ROUND_IN_PLAY, Action, IllegalMove, why_not_bets
from game.rules.shoe import Shoe
from game.rules.view import Phase, View


class LiveTable(PlayedTable):
    def __init__(
        self,
        game: LiveGame,
        save: Store,
        gradebook: Gradebook,
        shuffler: Random,
        clock: Callable[[], float],
        counting: Callable[[], Counting],
    ) -> None:
        super().__init__(gradebook)
        self._game = game
        self._save = save
        self._shuffler = shuffler
        self._clock = clock
        if game.moves and not game.settled:
            self._decisions = save.read(lambda db: load_round(db, game.round))
        self._counting = counting
        self.index_played: tuple[CountMove, Action] | None = (
            None  # the latest decision, if the count bore on it
        )
        self._standing: tuple[int, int, ShoeReport | None] = -1, 0, None

    @property
    def view(self) -> View:
        return self._game.view

    @property
    def rounds_dealt(self) -> int:
        return self._game.round

    @property
    def unseen(self) -> tuple[int, ...] | None:
        """None if the cards left might run out before the round ends."""
        view = self.view
        return view.unseen if can_work_out(spot_of(view), view.unseen) else None

    def sit_at(self, rules: Rules) -> tuple[Event, ...]:
        """Change table between rounds, for a fresh shoe. Derive the strategy first: see `Session.derive`."""
        if self.view.phase is not Phase.BETTING:
            raise IllegalMove(ROUND_IN_PLAY)
        game, events = self._game.reshuffled(Shoe.shuffled(self._shuffler, rules.decks), rules)
        self._move_to(game, *save_strategy(rules))
        self._forget_the_round()
        return events

    def clear(self) -> tuple[Event, ...]:
        """Sweep the settled round, and reshuffle if the cut card is out."""
        if self.view.phase is not Phase.BETTING:
            return ()
        game, events = self._game.swept(self._shuffler)
        if events:
            self._move_to(game)
        return events

    def seat(self, bets: Sequence[int], company: Sequence[str]) -> None:
        """Between rounds, take a seat for each of these bets, beside these rivals. The felt is swept."""
        self._move_to(self._game.seated(seating(self.view, bets, company))[0])
        self._forget_the_round()

    def deal(self, *bets: int) -> tuple[Event, ...]:
        # Checked first, so that a refused bet does not use up a shuffle.
        if reason := why_not_bets(self.view, bets):
            raise IllegalMove(reason)
        game, swept = self._game.swept(self._shuffler)
        game, events = game.dealt(bets)
        self._move_to(game)
        self._forget_the_round()
        return swept + events

    def by_the_count(self) -> CountMove | None:
        """For the decision that is open, if the count is on and allows a move off the chart."""
        if self._counting() is Counting.OFF:
            return None
        spot, count = spot_of(self.view), count_in(self.view)
        guesses = count.fair_guesses if self._counting() is Counting.ASKED else ()
        found = move_by_count(spot, count.true, index_plays(self.rules), guesses)
        return found if found.allowed != {chart_move(spot)} else None

    def act(self, action: Action, helped: bool, this_shoe: bool = False) -> tuple[Event, ...]:
        before = self._game
        game, events = before.played(action)
        spot = spot_of(before.view)
        decision = self._gradebook.next_decision(spot, action, helped or before.helped)._replace(
            round=before.round,
            step=len(your_moves(before.moves or "")),
            bet=before.view.stake,
            unseen=self.unseen if this_shoe else None,
        )
        found = self.by_the_count()
        if found and action in found.allowed | {decision.right_move}:
            decision = decision._replace(true_count=count_in(before.view).true)
        self.index_played = (found, action) if found else None
        streak = before.ring_streak + 1 if decision.helped and action is decision.right_move else 0
        self._move_to(game._replace(ring_streak=streak), *self._gradebook.enter(decision))
        self._decided(decision, before.view.turn)
        return events

    def _move_to(self, game: LiveGame, *also: Statement) -> None:
        finished = [save_round(game, self._clock())] if game.settled else []
        self._save.write([save_game(game), *also, *finished])
        self._game = game

    @property
    def helped(self) -> bool:
        return self._game.helped

    def mark_helped(self) -> None:
        if not self.helped and self.view.phase is not Phase.BETTING:
            self._move_to(self._game._replace(helped=True))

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
