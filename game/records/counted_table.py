"""A counted shoe being played. Its chips are its own, and only its score is saved."""

from random import Random

from game.arcade.company import seating
from game.arcade.rivals import RIVALS
from game.coach.count import RAMP, count_for_a_bet, count_in
from game.coach.spot import spot_of
from game.practice.counting import counted_shoe
from game.practice.counting.counted_shoe import BANK, UNIT, Bet, CountedShoe, Play
from game.practice.counting.steps import SHOE_HANDS
from game.records.gradebook import Gradebook
from game.records.live_game import GameAndEvents, LiveGame
from game.records.played_table import PlayedTable
from game.rules.events import Event, HandSettled, play_back
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.payouts import MIN_BET, Limits
from game.rules.shoe import Shoe
from game.rules.table import Table, with_limits
from game.rules.view import Phase, View

_LIMITS = Limits(most=UNIT * RAMP[-1], step=5, refills=False)


class CountedTable(PlayedTable):
    def __init__(self, rules: Rules, gradebook: Gradebook, random: Random) -> None:
        super().__init__(gradebook)
        self._random, shoe = random, Shoe.shuffled(random, rules.decks)
        game = LiveGame(shoe, with_limits(Table(shoe, BANK, rules), _LIMITS))
        self._game = game.seated(seating(game.view, [UNIT], random.sample(list(RIVALS), len(RIVALS))))[0]
        self._view = self._game.view  # as the dealer has paid it, which the game itself never gets wrong
        self._rounds_to_check = counted_shoe.rounds_to_next_check(random)
        self._rounds_to_slip = counted_shoe.rounds_to_next_slip(random)
        self.short_paid: tuple[HandSettled, HandSettled] | None = None  # what was due, and what was paid
        self.shoe = CountedShoe(rules)

    @property
    def view(self) -> View:
        return self._view

    @property
    def helped(self) -> bool:
        return False

    def mark_helped(self) -> None:
        """Only the count is marked, and nothing shows that."""

    @property
    def over(self) -> bool:
        between_rounds = self.view.phase is Phase.BETTING
        return between_rounds and (self.shoe.hands >= SHOE_HANDS or self.view.bank < MIN_BET)

    @property
    def check_is_due(self) -> bool:
        """Before a shuffle too, which would wipe out a miscount unseen."""
        rounds = len(self.shoe.stretches[-1].rounds)
        due = rounds >= self._rounds_to_check or self.view.cut_out or self.over
        return self.view.phase is Phase.BETTING and rounds > 0 and due

    def say(self, count: int) -> None:
        self.shoe = self.shoe.with_latest(self.shoe.stretches[-1]._replace(said=count))
        self._rounds_to_check = counted_shoe.rounds_to_next_check(self._random)

    def clear(self) -> tuple[Event, ...]:
        """A short payout that has not been challenged now stands."""
        if self.short_paid:
            due, paid = self.short_paid
            self.shoe, self.short_paid = self.shoe._replace(short=self.shoe.short + due.net - paid.net), None
        return self._move_to(self._game.swept(self._random)) if self.view.phase is Phase.BETTING else ()

    def deal(self, bet: int) -> tuple[Event, ...]:
        self._note(Bet(count_for_a_bet(self.view), bet))
        self._rounds_to_slip -= 1
        return self.clear() + self._move_to(self._game.dealt([bet]))

    def act(self, action: Action, helped: bool, this_shoe: bool = False) -> tuple[Event, ...]:
        view, played = self.view, self._game.played(action)
        self._note(Play(count_in(view), spot_of(view), view.unseen, action, view.stake))
        return self._move_to(played)

    def challenge(self) -> bool:
        """True if the round was paid short. It is then put right."""
        if self.short_paid is None:
            self.shoe = self.shoe._replace(false_alarms=self.shoe.false_alarms + 1)
            return False
        (due, paid), self.short_paid = self.short_paid, None
        self._view = due.apply(self._view)._replace(bank=self._view.bank + due.net - paid.net)
        self.shoe = self.shoe._replace(caught=self.shoe.caught + 1, net=self._view.bank - BANK)
        return True

    def _note(self, choice: Bet | Play) -> None:
        stretch = self.shoe.stretches[-1]
        self.shoe = self.shoe.with_latest(stretch._replace(choices=(*stretch.choices, choice)))

    def _move_to(self, moved: GameAndEvents) -> tuple[Event, ...]:
        self._game, events = moved
        if self._game.settled:
            events = tuple(map(self._as_paid, events))
        self._view = play_back(self._view, events)
        if self._game.settled:
            stretch = self.shoe.stretches[-1]
            shoe = self.shoe.with_latest(stretch._replace(rounds=(*stretch.rounds, self._view)))
            self.shoe = shoe._replace(net=self._view.bank - BANK)
        return events

    def _as_paid(self, event: Event) -> Event:
        view = self._game.view
        if self._rounds_to_slip > 0 or not (
            isinstance(event, HandSettled) and view.seat_at(event.at.chair).yours
        ):
            return event
        if (paid := counted_shoe.paid_short(event, view.hand_at(event.at))) is None:
            return event
        self.short_paid, self.shoe = (
            (event, paid),
            self.shoe._replace(wrong_payouts=self.shoe.wrong_payouts + 1),
        )
        self._rounds_to_slip = counted_shoe.rounds_to_next_slip(self._random)
        return paid
