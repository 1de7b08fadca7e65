"""How the game writes numbers, dates and the values that it refuses."""

import reprlib
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal


def counted(count: int, thing: str) -> str:
    """ "1 round", "1,204 rounds"."""
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def in_words(count: int) -> str:
    """From "one" to "eight", and then figures."""
    words = "one", "two", "three", "four", "five", "six", "seven", "eight"
    return words[count - 1] if 0 < count <= len(words) else str(count)


def ordinal(place: int) -> str:
    """From "1st" to "20th"."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def listed(things: Sequence[str], joiner: str = "and") -> str:
    """ "2, 3 and 7"."""
    return f"{', '.join(things[:-1])} {joiner} {things[-1]}" if len(things) > 1 else things[0]


def as_sentences(lines: Iterable[str]) -> str:
    """With a stop after each, so that a voice pauses there."""
    stripped = filter(None, map(str.strip, lines))
    return " ".join(line if line[-1] in ".!?:,…" else f"{line}." for line in stripped)


def write_chips(amount: Decimal | int, signed: bool = False) -> str:
    """An exact amount: "1,037.5", "−10", and if `signed`, "+25"."""
    return _with_sign(f"{abs(Decimal(amount)).normalize():,f}", amount, signed)


def write_average(chips: float, signed: bool = False) -> str:
    """Averages are often small, so they keep a decimal until they reach the hundreds."""
    if 0 < chips < 0.1 and not signed:
        return "under 0.1"
    shown = round(chips, 0 if abs(chips) >= 100 else 1)
    return _with_sign(f"{abs(shown):,.{0 if abs(chips) >= 100 else 1}f}", shown, signed)


def write_percent(share: float) -> str:
    """To two figures or so: "0.43%", "5.7%", "23%"."""
    return f"{share:.{2 if share < 0.01 else 1 if share < 0.1 else 0}%}"


def write_date(day: date, year: bool = True) -> str:
    return f"{day.day} {day:%b}" + (f" {day.year}" if year else "")


def write_date_and_time(moment: datetime) -> str:
    return f"{write_date(moment)}, {moment:%H:%M}"


class _Quoter(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxother = 1, 40
        self.maxlist = self.maxtuple = 3

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a very long one.
        return repr(x) if abs(x) < 10**self.maxlong else f"a number of over {self.maxlong} digits"


def quoted(value: object) -> str:
    """A caller's value for an error's message: its repr, cut short if it is long."""
    return _Quoter().repr(value)


def _with_sign(figures: str, amount: Decimal | float, signed: bool) -> str:
    return ("−" if amount < 0 else "+" if amount > 0 and signed else "") + figures
