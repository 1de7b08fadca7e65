"""A table's rules, as one value. Everything else is derived from it."""

from dataclasses import dataclass, fields
from decimal import Decimal
from functools import cached_property, lru_cache

from game.formatting import quoted
from game.rules.cards import DECK, Total

DEALER_STANDS_ON = 17
# For each size of shoe, how many cards may lie before the cut card.
CUT_RANGES = {1: range(24, 29), 2: range(64, 73), 4: range(150, 163), 6: range(226, 243), 8: range(302, 323)}
_PAYS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2")}
_DOUBLES_ON = {"any": None, "9-11": range(9, 12), "10-11": range(10, 12)}

Setting = int | bool | str
CHOICES: dict[str, tuple[Setting, ...]] = {
    "decks": tuple(CUT_RANGES),
    "hits_soft_17": (False, True),
    "blackjack_pays": tuple(_PAYS),
    "doubling": tuple(_DOUBLES_ON),
    "double_after_split": (True, False),
    "max_hands": (2, 3, 4),
    "resplit_aces": (False, True),
    "surrender": (False, True),
    "hole_card": (True, False),
}


def check_setting(name: str, value: object) -> None:
    # True == 1, so the type has to match too.
    if not any(type(value) is type(choice) and value == choice for choice in CHOICES[name]):
        *others, last = map(repr, CHOICES[name])
        raise ValueError(f"{name} is {', '.join(others)} or {last}, not {quoted(value)}")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """With no arguments, the Cherry Room's."""

    decks: int = 6
    hits_soft_17: bool = False
    blackjack_pays: str = "3:2"
    doubling: str = "any"
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    surrender: bool = False
    hole_card: bool = True

    def __post_init__(self) -> None:
        for name in CHOICES:
            check_setting(name, getattr(self, name))
        if self.surrender and not self.hole_card:
            raise ValueError("surrender needs a hole_card: it comes after the dealer's peek")

    def __hash__(self) -> int:
        return hash(self.key)  # the rules are in the key of most caches

    @cached_property
    def key(self) -> str:
        """Its name in a save: "decks=2 surrender=True". Defaults are left out, so a new rule changes none."""
        settings = ((field, getattr(self, field.name)) for field in fields(self))
        return " ".join(f"{field.name}={value}" for field, value in settings if value != field.default)

    @property
    def shoe_size(self) -> int:
        return self.decks * len(DECK)

    @property
    def full_counts(self) -> tuple[int, ...]:
        """How many aces, twos ... nines and ten-value cards a full shoe holds."""
        return (4 * self.decks,) * 9 + (16 * self.decks,)

    @property
    def blackjack_wins(self) -> Decimal:
        """Per chip bet."""
        return _PAYS[self.blackjack_pays]

    @property
    def bet_step(self) -> int:
        """At 6:5 a bet is a multiple of 5, so that no amount is finer than half a chip."""
        return 5 if self.blackjack_pays == "6:5" else 1

    def doubles_on(self, total: Total) -> bool:
        allowed = _DOUBLES_ON[self.doubling]
        return allowed is None or (not total.soft and total.points in allowed)

    def dealer_draws_to(self, total: Total) -> bool:
        return total.points < DEALER_STANDS_ON + (total.soft and self.hits_soft_17)


CHERRY = Rules()
MOST_HANDS = 4


@lru_cache(maxsize=64)
def rules_from_key(key: str) -> Rules:
    """Raises ValueError for anything that `Rules.key` would not write."""
    known = {f"{name}={value}": (name, value) for name, values in CHOICES.items() for value in values}
    settings = dict(known[word] for word in key.split() if word in known)
    if (rules := Rules(**settings)).key != key:  # type: ignore[arg-type]
        raise ValueError(f"{quoted(key)} is not a table's rules")
    return rules
