"""The trophies and prizes that have been won. Each is stored with its date, and is never lost."""

from collections.abc import Callable, Iterator
from sqlite3 import Row

from game.arcade import earning
from game.arcade.earning import Headway
from game.arcade.tour import TourProgress
from game.arcade.trophies import PRIZES, TROPHIES
from game.practice.learner import Learner
from game.records import shoe_reports
from game.records.gradebook import Gradebook
from game.records.match_table import MatchTable
from game.records.matches import load_tour
from game.records.practice_record import certificates
from game.records.rounds import read_played_seats
from game.records.storage.schema import Save, Statement, insert
from game.records.storage.store import Store
from game.records.storage.stored_values import readable_rows, seconds
from game.rules.cards import parse_cards
from game.rules.house_rules import CHERRY, Rules
from game.rules.view import Seat

_IDS = (*(trophy.id for trophy in TROPHIES), *PRIZES)
_LOOK_BACK = 3  # rounds; a kill can come between a round and its trophy
_SHORT_SHOES = 2 * earning.PERFECT_SHOE_DECISIONS  # rounds that are sure to hold that many decisions
# The last line passes over the rounds that cannot be rare, which are most.
_MAY_BE_RARE = """
    SELECT id, time, hands, bet, seats, rules FROM rounds WHERE id > :after AND mistakes = 0
    AND id NOT IN (SELECT round FROM decisions WHERE verdict IS NULL AND round + 0 NOT NULL)
    AND (start_dealt >= (SELECT total(cards) FROM stacked) OR EXISTS (
        SELECT 1 FROM rounds AS reshuffled WHERE id BETWEEN 2 AND rounds.id AND start_dealt = 0
    ))
    AND (blackjack OR seats NOT NULL OR moves GLOB '*P*' OR moves GLOB '*H*H*H*' OR hands GLOB '*7? 7? 7?*')
    ORDER BY id
"""


class TrophyCase:
    def __init__(self, save: Store, gradebook: Gradebook, clock: Callable[[], float]) -> None:
        self._save = save
        self._gradebook = gradebook
        self._clock = clock
        rows = save.read(_load)
        self._held = {id: when for id, when, _ in rows}
        self.untold = [id for id, _, told in rows if not told]  # trophies, and then keys of `PRIZES`
        self._tour = TourProgress({})  # read at the first check
        self._certificates = 0
        self._last_score: object = None
        self._last_round = save.read(shoe_reports.last_round) - _LOOK_BACK
        self._changes = -1
        self._just_upgraded = save.read(shoe_reports.history_is_uncounted)

    @property
    def won(self) -> dict[str, float]:
        """When each trophy was won, by its id."""
        return {id: when for id, when in self._held.items() if id not in PRIZES}

    @property
    def cherries(self) -> int:
        return self._tour.all_cherries

    def may_wear(self, key: str) -> bool:
        return key in self._held or PRIZES[key].is_unlocked(self.cherries, len(self.won))

    def headway(self, rules: Rules) -> dict[str, Headway]:
        """Towards each trophy that is won by degrees. Mastery and lessons are those of this table."""
        found = earning.by_streak(self._save.read(shoe_reports.longest_streak))
        found |= earning.by_scores(self._tour) | earning.by_certificates(self._certificates)
        # These two take a moment at first, which a new game's first frame is spared.
        if self._learner.hands:
            found |= earning.by_mastery(self._learner, rules)
        if any(mode.startswith("lesson:") for mode in self._tour.bests):
            found |= earning.by_lessons(self._tour.bests, rules)
        return found

    @property
    def _learner(self) -> Learner:
        return self._gradebook.learner

    def check(self, rules: Rules, match: MatchTable | None = None) -> bool:
        """Award whatever has been earned since the last look. True if anything was."""
        if self._just_upgraded:
            self._just_upgraded = False
            self._grant_the_past()
        if self._changes == self._save.changes or not self._gradebook.up_to_date:
            return False
        earned = self._save.read(lambda db: _from_rounds(db, self._last_round))
        earned |= self._by_degrees(rules)
        if match and not match.again:
            earned |= dict.fromkeys(earning.rare_hands_in(match.match), self._clock())
        self._last_round = self._save.read(shoe_reports.last_round)
        if statements := self._keep(earned, told=False):
            self._save.write(statements)
        self._changes = self._save.changes
        return bool(statements)

    def tell(self, id: str) -> None:
        """Its notice has been shown."""
        self.untold.remove(id)
        self._save.write([("UPDATE trophies SET told = 1 WHERE id = :id", {"id": id})])

    def _by_degrees(self, rules: Rules) -> dict[str, float]:
        if (last_score := self._save.read(_last_score)) != self._last_score:
            self._tour, self._last_score = self._save.read(load_tour), last_score
            self._certificates = self._save.read(certificates)
        return {id: self._clock() for id, headway in self.headway(rules).items() if headway.done}

    def _keep(self, earned: dict[str, float], told: bool) -> list[Statement]:
        new = {id: when for id, when in earned.items() if id not in self._held}
        self._held |= new
        cherries, trophies = self.cherries, len(self.won)
        for key, prize in PRIZES.items():
            if (
                key not in self._held
                and not prize.is_unlocked(0, 0)
                and prize.is_unlocked(cherries, trophies)
            ):
                new[key] = self._held[key] = self._clock()
        if not told:
            self.untold = sorted([*self.untold, *new], key=_IDS.index)
        return [insert("trophies", "REPLACE", id=id, time=when, told=told) for id, when in new.items()]

    def _grant_the_past(self) -> None:
        """Once, after an upgrade. Nothing else goes through the history."""
        streak = self._save.read(shoe_reports.count_streak)
        earned = self._save.read(lambda db: _from_rounds(db, 0)) | self._by_degrees(CHERRY)
        earned |= {id: self._clock() for id, found in earning.by_streak(streak.best).items() if found.done}
        self._save.write([shoe_reports.save_streak(streak), *self._keep(earned, told=True)])
        if earned:
            count = "a trophy" if len(earned) == 1 else f"{len(earned)} trophies"
            self._save.notify(f"Your play so far has earned {count}. See Trophies, in the Arcade.")


def save_stacked(cards: str) -> list[Statement]:
    """For a new game with these cards on top of its shoe."""
    count = len(parse_cards(cards))
    return [insert("stacked", cards=count)] if count else []


def _load(db: Save) -> list[tuple[str, float, bool]]:
    rows = db.rows("SELECT id, time, told FROM trophies").fetchall()
    found = readable_rows(db, "trophies", (row for row in rows if row["id"] in _IDS), _read_trophy)
    return sorted(found, key=lambda row: _IDS.index(row[0]))


def _read_trophy(row: Row) -> tuple[str, float, bool]:
    return row["id"], seconds(row["time"]), bool(row["told"])


def _last_score(db: Save) -> object:
    return db.execute("SELECT max(id) FROM scores").fetchone()[0]


def _from_rounds(db: Save, after: int) -> dict[str, float]:
    """What the rounds of free play after this one have earned, and when."""
    earned: dict[str, float] = {}
    for when, seats in _may_be_rare(db, after):
        earned |= dict.fromkeys(earning.rare_hands(seats, besides=earned), when)
    perfect = _perfect_shoe(db, after)
    return earned if perfect is None else earned | {"perfect-shoe": perfect}


def _perfect_shoe(db: Save, after: int) -> float | None:
    """When one ended, after this round. Short shoes add up, if they were played one after another."""
    if next(shoe_reports.shoes_ended(db, after), None) is None:
        return None
    decisions = last_round = 0
    for shoe in shoe_reports.shoes_ended(db, after - _SHORT_SHOES):
        tally, carried = shoe_reports.tally_of(db, shoe), decisions * (shoe.first_round == last_round + 1)
        if earning.is_perfect(carried + tally.played, carried + tally.unaided):
            return shoe.ended
        decisions = carried + tally.played if tally.unaided == tally.played else 0
        last_round = shoe.last_round
    return None


def _may_be_rare(db: Save, after: int) -> Iterator[tuple[float, list[Seat]]]:
    def read(row: Row) -> tuple[float, list[Seat]]:
        return seconds(row["time"]), [seat for seat in read_played_seats(row) if seat.yours]

    return readable_rows(db, "rounds", db.rows(_MAY_BE_RARE, after=after), read)
