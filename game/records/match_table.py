"""A match being played. Like the live table, it saves every step before its events are handed back."""

from collections.abc import Callable
from enum import Enum

from game.arcade import today
from game.arcade.matches.match import Call, Match, Move, Stepped
from game.arcade.matches.play import after_rivals, is_mistake, waits_for_rivals
from game.arcade.matches.saved import write_match
from game.coach.grading import Grade, Verdict
from game.coach.spot import spot_of
from game.records.decisions import Decision
from game.records.gradebook import Gradebook
from game.records.played_table import Feedback, PlayedTable
from game.records.scores import Score, save_score
from game.records.shoe_reports import extend_match_streak
from game.records.storage.schema import Statement, insert
from game.records.storage.store import Store
from game.rules.events import Event
from game.rules.moves import Action, IllegalMove, why_not
from game.rules.view import YOU, Seat, View

MODE = "match"  # of its decisions


class Stage(Enum):
    """How far a saved match has got, so that a list need not play it again. The values are in the save."""

    PLAYING = "playing"
    HAND_OPEN = "hand open"
    HELPED = "helped"  # with the hand that is open
    DECIDED = "decided"
    TOLD = "told"  # its results have been shown


def scores_of(match: Match) -> dict[str, int]:
    key = match.fixture.key
    if today.day_of_cup(key):
        return {key: match.place} | ({key + today.FLAWLESS: 1} if match.flawless else {})
    return {key: match.cherries}


class MatchTable(PlayedTable):
    def __init__(
        self,
        match: Match,
        again: bool,
        stage: Stage,
        save: Store,
        gradebook: Gradebook,
        clock: Callable[[], float],
    ) -> None:
        """`again` is for a later try at Today's Cup, which counts for nothing."""
        super().__init__(gradebook)
        self.match, self.again, self.stage = match, again, stage
        self._save = save
        self._clock = clock
        self._excused: list[Decision] = []  # off the chart, for the match's sake

    @property
    def view(self) -> View:
        """A player who is out keeps an empty seat, since the screen is drawn from it."""
        view, chair = self.match.view, self.match.standings[-1][self.match.place - 1].chair
        return view if view.yours else view._replace(seats=(*view.seats, Seat(chair)))

    @property
    def helped(self) -> bool:
        return self.stage is Stage.HELPED

    def mark_helped(self) -> None:
        if self.stage is Stage.HAND_OPEN:
            self.stage = Stage.HELPED
            self.keep()

    def mark_told(self) -> None:
        self.stage = Stage.TOLD
        self.keep(on_screen=False)

    def next_round(self) -> tuple[Event, ...]:
        stepped = self.match.after(Call.NEXT_ROUND)
        self._forget_the_round()
        return self.move_to(stepped)

    def bet(self, amount: int) -> tuple[Event, ...]:
        self._check_turn()
        return self.move_to(self.match.after(amount))

    def act(self, action: Action, helped: bool, this_shoe: bool = False) -> tuple[Event, ...]:
        self._check_turn()
        view, position = self.view, self.match.position
        if reason := why_not(view, action):
            raise IllegalMove(reason)
        move = Move(action, helped or self.helped, is_mistake(position, action))
        decision = self._gradebook.next_decision(spot_of(view), action, move.helped or self.again)
        statements = [] if position.decisive else self._gradebook.enter(decision._replace(mode=MODE))
        if not self.again:
            statements.append(extend_match_streak(not (move.helped or move.missed)))
        self._decided(decision := decision._replace(bet=view.stake), view.turn)
        if position.decisive and not move.missed:
            self._excused.append(decision)
        return self.move_to(self.match.after(move), *statements)

    def _check_turn(self) -> None:
        if self.match.turn != YOU:
            raise IllegalMove("It is not your turn")

    def _feedback_on(self, made: Decision) -> Feedback:
        if made in self._excused:
            return Feedback(made.spot, made.action, made.bet, made.helped, Grade(Verdict.RIGHT, 0))
        return super()._feedback_on(made)

    def catch_up(self) -> None:
        """Have the rivals take their turns now, for a player who will not be watching."""
        while waits_for_rivals(self.match):
            self.move_to(after_rivals(self.match))

    def give_up(self) -> None:
        """It changes no result that the rivals' turns would decide. A hand left open ends the streak."""
        self.catch_up()
        if not self.match.decided:
            ends_streak = self.view.turn and not self.again
            self.move_to(
                self.match.after(Call.GIVE_UP), *([extend_match_streak(False)] if ends_streak else [])
            )
            self.catch_up()

    def move_to(self, stepped: Stepped, *also: Statement) -> tuple[Event, ...]:
        """The result is saved with the step that decides it."""
        before, (self.match, events) = self.match, stepped
        hand_open = self.match.turn == YOU and self.view.turn is not None
        self.stage = Stage.DECIDED if self.match.decided else Stage.HAND_OPEN if hand_open else Stage.PLAYING
        results = scores_of(self.match) if self.match.decided and not (before.decided or self.again) else {}
        scores = [save_score(name, Score(score, self._clock())) for name, score in results.items()]
        self._save.write([self._row(on_screen=True), *also, *scores])
        return events

    def keep(self, on_screen: bool = True) -> None:
        """A match is saved from its first round on."""
        if self.match.steps:
            self._save.write([self._row(on_screen and self.stage is not Stage.TOLD)])

    def _row(self, on_screen: bool) -> Statement:
        return insert(
            "matches",
            "REPLACE",
            fixture=self.match.fixture.key,
            again=self.again,
            match=write_match(self.match),
            stage=self.stage.value,
            on_screen=on_screen,
        )
