"""What the screen says of each trophy and prize."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.arcade.earning import Headway
from game.arcade.trophies import FOR_RARE_HANDS, HATS, PRIZES, TROPHIES
from game.formatting import write_date
from game.session import Session
from game.ui.art.trophies import trophy as trophy_art
from game.ui.canvas import Canvas
from game.ui.prize_pictures import prize_picture

_BY_TABLE = ("hard-totals", "soft-doubles", "splits", "lessons")
_IN_A_ROW = "In free play, or from match to match."
_SMALL_PRINT = {
    "streak-25": _IN_A_ROW,
    "streak-100": _IN_A_ROW,
    "perfect-shoe": "In free play only.",
    "rush": "With the clocks on.",
    "survival": "With the clocks on. It is counted when the game ends.",
}


class Exhibit(NamedTuple):
    id: str
    name: str
    kind: str
    about: str
    small_print: str
    owned: bool
    status: str
    headway: Headway | None  # while there is a way to go
    picture: Callable[[Canvas, float], Surface]


def trophies_of(session: Session) -> list[Exhibit]:
    rules, won = session.rules, session.trophies.won
    headways, found = session.trophies.headway(rules), []
    for trophy in TROPHIES:
        id, rare = trophy.id, trophy in FOR_RARE_HANDS
        headway = headways.get(id)
        headway = headway if headway and headway.need > 1 and id not in won else None
        if rare:
            small_print = "In free play or a match, in a round with no mistake."
        elif id in _BY_TABLE and headway:
            small_print = f"At any one table. Shown for {session.room_at(rules).name}."
        elif id in _BY_TABLE:
            small_print = "At any one table."
        else:
            small_print = _SMALL_PRINT.get(id, "")
        if id in won:
            status = f"Won {write_date(date.fromtimestamp(won[id]))}"
        else:
            status = f"{headway.have:,} of {headway.need:,}" if headway else "Not yet won"
        kind, picture = "A rare hand" if rare else "For skill", partial(_picture, id, id in won)
        found.append(
            Exhibit(id, trophy.name, kind, trophy.about, small_print, id in won, status, headway, picture)
        )
    return found


def _picture(id: str, won: bool, canvas: Canvas, size: float) -> Surface:
    return canvas.picture(trophy_art, id, size, won)


def prizes_of(session: Session) -> list[Exhibit]:
    case, found = session.trophies, []
    for key, prize in PRIZES.items():
        if prize.cherries:
            headway, about = Headway(case.cherries, prize.cherries), f"Earn {prize.price} on the Tour."
        else:
            headway, about = Headway(len(case.won), prize.trophies), f"Win {prize.price}."
        owned = case.may_wear(key)
        found.append(
            Exhibit(
                key,
                prize.name,
                "For the Coach" if prize in HATS else "A card back",
                about if headway.need else "Yours from the start.",
                "",
                owned,
                "Unlocked" if owned else f"{headway.have} of {prize.price}",
                None if owned else headway,
                partial(prize_picture, key),
            )
        )
    return found
