"""The Tour: a Duel, a Knockout and a Cup in each of the eight rooms, against a field that gets harder."""

from collections.abc import Mapping
from typing import NamedTuple

from game.arcade.matches.forms import CUP, DUEL, KNOCKOUT, Entrant, Fixture, Grade
from game.arcade.matches.match import MOST_CHERRIES
from game.rules.rooms import ROOMS, Room

ENDING = "ending"
_GRADES = {0: Grade.CASUAL, 1: Grade.SHARP, 2: Grade.CHAMPION}

# By room: its matches' name, and their fields. One star is for a sharp rival, and two for a champion.
_FIELDS = {
    "cherry": ("Cherry", "lemon", "melon plum lemon", "melon grapes lemon plum"),
    "boardwalk": ("Boardwalk", "plum", "banana grapes lemon", "plum banana melon lemon"),
    "strip": ("Strip", "melon", "orange plum banana", "grapes orange* melon banana"),
    "downtown": ("Downtown", "banana", "plum* melon grapes", "banana* plum orange grapes"),
    "london": ("London", "grapes", "lemon* orange banana", "grapes* lemon* plum melon"),
    "riviera": ("Riviera", "plum*", "banana* grapes* melon", "plum* orange* banana melon"),
    "saloon": ("Silver", "melon*", "lemon* plum* orange", "melon* banana* grapes* plum"),
    "neon": ("Neon", "lemon*", "grapes* banana* plum*", "orange** lemon* plum* banana*"),
}

Bests = Mapping[str, float]  # the best score under each name in the save


def _fixtures(room: Room) -> list[Fixture]:
    name, *fields = _FIELDS[room.id]
    return [
        Fixture(
            f"tour:{room.id}:{step}",
            f"The {name} {form.name}",
            form,
            room,
            tuple(Entrant(word.rstrip("*"), _GRADES[word.count("*")]) for word in field.split()),
        )
        for step, (form, field) in enumerate(zip((DUEL, KNOCKOUT, CUP), fields, strict=True), 1)
    ]


TOUR = tuple(fixture for room in ROOMS for fixture in _fixtures(room))
ALL_CHERRIES = MOST_CHERRIES * len(TOUR)


def matches_in(room: Room) -> list[Fixture]:
    return [fixture for fixture in TOUR if fixture.room == room]


def tour_step(fixture: Fixture) -> int | None:
    """From 0, if it is one of the Tour's."""
    return next((step for step, one in enumerate(TOUR) if one.key == fixture.key), None)


class TourProgress(NamedTuple):
    bests: Bests
    unlocked: frozenset[str] = frozenset()  # matches, and the ENDING, that a save of format 2 had reached

    def cherries(self, fixture: Fixture) -> int:
        return min(max(int(self.bests.get(fixture.key, 0)), 0), MOST_CHERRIES)

    @property
    def all_cherries(self) -> int:
        return sum(map(self.cherries, TOUR))

    def is_open(self, fixture: Fixture) -> bool:
        step = tour_step(fixture)
        return not step or fixture.key in self.unlocked or any(map(self.cherries, TOUR[step - 1 : step + 1]))

    @property
    def finished(self) -> bool:
        return ENDING in self.unlocked or self.cherries(TOUR[-1]) > 0

    @property
    def next_match(self) -> Fixture:
        """The first that is open and has no cherry, or else the first with the fewest."""
        return min(filter(self.is_open, TOUR), key=self.cherries)
