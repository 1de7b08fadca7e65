"""Today's Cup, whose room, rivals, button and cards follow from the date alone."""

from datetime import date

from game.arcade.matches.forms import CUP, Entrant, Fixture, Grade
from game.arcade.matches.match import Match
from game.arcade.matches.standings import place_of
from game.arcade.rivals import name_of
from game.arcade.tour import Bests
from game.formatting import ordinal, write_chips, write_date
from game.rules.rooms import ROOMS_BY_ID
from game.rules.shoe import drawn_lot, mixed
from game.rules.view import YOU

TITLE = "Today’s Cup"
FLAWLESS = ":flawless"  # after a day's key, in the name of a score
_PREFIX = "cup:"
# Listed here, so that a new room or rival changes no day's Cup.
_ROOMS = "cherry", "boardwalk", "strip", "downtown", "london", "riviera", "saloon", "neon"
_RIVALS = "orange", "plum", "lemon", "melon", "grapes", "banana"
_GRADES = Grade.SHARP, Grade.CASUAL, Grade.CASUAL, Grade.CASUAL


def cup_of(day: date) -> Fixture:
    """Its key is also the seed of its cards."""
    key = _PREFIX + day.isoformat()
    room = ROOMS_BY_ID[_ROOMS[drawn_lot(f"{key} room", len(_ROOMS))]]
    field = tuple(map(Entrant, mixed(_RIVALS, f"{key} rivals"), _GRADES))
    return Fixture(key, TITLE, CUP, room, field, fresh_shoes=True)


def day_of_cup(key: str) -> date | None:
    try:
        day = date.fromisoformat(key.removeprefix(_PREFIX))
    except ValueError:
        return None
    return day if key == _PREFIX + day.isoformat() else None


def places_by_day(bests: Bests) -> dict[date, int]:
    days = ((day_of_cup(name), int(place)) for name, place in bests.items())
    return {day: place for day, place in days if day and 1 <= place <= CUP.seats}


def line_to_share(match: Match, day: date) -> str:
    """It gives away no card: only the player's place after each round."""
    final = match.standings[-1]
    places = " ".join(str(place_of(YOU, standings)) for standings in match.standings[1:])
    chips = write_chips(final[match.place - 1].chips)
    ahead = f"ahead of {name_of(final[1].owner)}" if match.place == 1 else f"behind {name_of(final[0].owner)}"
    clean = ", with no help or mistake" if match.flawless else ""
    result = f"{ordinal(match.place)} with {chips} chips, {ahead}{clean}"
    return f"Blackjack, the Cup of {write_date(day)}: {result}. Round by round: {places}"
