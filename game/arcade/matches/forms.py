"""What a match is before it is played: its form, its room and its field."""

from enum import Enum
from typing import NamedTuple

from game.arcade.matches.stakes import CLOSING_ROUNDS, Stakes, tactic
from game.arcade.rivals import RIVALS
from game.formatting import listed
from game.rules.rooms import Room


class Form(NamedTuple):
    name: str
    seats: int
    rounds: int
    knockouts: tuple[tuple[int, int], ...] = ()  # the smallest stack leaves after a round, if so many remain

    @property
    def about_knockouts(self) -> str:
        return (
            f"The smallest stack leaves after rounds {listed([str(after) for after, _ in self.knockouts])}."
        )

    def next_cut(self, round: int, remaining: int) -> int:
        """The round, from this one on, after which a seat is knocked out or the match ends."""
        cuts = (after for after, among in self.knockouts if after >= round and among == remaining)
        return next(cuts, self.rounds)


DUEL = Form("Duel", seats=2, rounds=6)
KNOCKOUT = Form("Knockout", seats=4, rounds=9, knockouts=((3, 4), (6, 3)))
CUP = Form("Cup", seats=5, rounds=10)


class Grade(Enum):
    """How much a rival knows of tournament play. The values are in the save."""

    CASUAL = "casual"  # bets and plays in character, with one last push if behind
    SHARP = "sharp"  # plays the chart, and bets by the rules of thumb as a cut nears
    CHAMPION = "champion"  # does just what the Coach would


class Entrant(NamedTuple):
    id: str  # a rival's
    grade: Grade = Grade.CASUAL

    @property
    def plays_like(self) -> str:
        """The rival whose habits they have at the cards."""
        return self.id if self.grade is Grade.CASUAL else "orange"

    def usual_bet(self, stakes: Stakes, whim: float) -> int:
        """Without working out any chances."""
        sharp = self.grade is Grade.SHARP and stakes.rounds_to_go <= CLOSING_ROUNDS
        if sharp or self.grade is Grade.CHAMPION:
            return tactic(stakes).bet
        rival = RIVALS[self.id]
        trailing = stakes.rounds_to_go == 1 and stakes.mine.place > stakes.to_beat().place
        last_push = rival.nerve * tactic(stakes).bet if trailing else 0
        return stakes.mine.nearest_bet(max(rival.betting(stakes, whim), last_push))


class Fixture(NamedTuple):
    key: str  # its name in the save
    title: str
    form: Form
    room: Room
    field: tuple[Entrant, ...]  # nearest to the player first
    fresh_shoes: bool = False  # one for each round

    def entrant(self, owner: str) -> Entrant:
        """To a rival who works out chances, the player is one more who knows what to do."""
        return next((one for one in self.field if one.id == owner), Entrant(owner, Grade.CHAMPION))
