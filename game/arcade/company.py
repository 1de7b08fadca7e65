"""Who sits where in free play: the player's seats side by side, and rivals in the chairs that are left."""

from collections.abc import Sequence

from game.arcade.rivals import RIVALS
from game.rules.payouts import STARTING_BANK
from game.rules.table import your_seats
from game.rules.view import Seat, View

NEAREST_FIRST = 1, 3, 0, 4
_RUNNING_LOW = 200  # a rival's chips are for show, so below this they buy more


def company_of(view: View) -> list[str]:
    return [seat.owner for seat in view.seats if not seat.yours]


def seating(view: View, bets: Sequence[int], company: Sequence[str]) -> tuple[Seat, ...]:
    """Rivals keep their chairs if they can. Those for whom there is no chair are left out."""
    seats = {seat.chair: seat for seat in your_seats(bets)}
    here = {seat.owner: seat.cleared for seat in view.seats if seat.owner in company}
    seats |= {seat.chair: seat for seat in here.values() if seat.chair not in seats}
    standing = [rival for rival in company if here.get(rival) not in seats.values()]
    for chair, rival in zip([chair for chair in NEAREST_FIRST if chair not in seats], standing, strict=False):
        seats[chair] = here.get(rival, Seat(owner=rival, chips=STARTING_BANK))._replace(chair=chair)
    return tuple(seats[chair] for chair in sorted(seats))


def with_bets(view: View, bets: Sequence[int]) -> tuple[Seat, ...]:
    """The seats to deal to, once the rivals have bet too."""
    return tuple(
        seat if seat.yours else _betting(view, seat) for seat in seating(view, bets, company_of(view))
    )


def _betting(view: View, seat: Seat) -> Seat:
    chips = seat.chips if seat.chips >= _RUNNING_LOW else STARTING_BANK
    return seat._replace(bet=RIVALS[seat.owner].bet(view), chips=chips)
