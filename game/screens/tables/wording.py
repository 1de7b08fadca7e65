"""A table's edge and its settings, in the player's words."""

from collections.abc import Iterable

from game.coach.chart import Cell
from game.coach.edge_words import write_edge
from game.coach.strategy import rule_effects
from game.formatting import counted, write_average
from game.rules.house_rules import CHERRY, Rules, Setting
from game.rules.rule_words import differences_in_words
from game.screens.shared.chart_grid import is_soft_12

BET, ROUNDS = 25, 100

# Each setting as a casino's sign would put it, and then its options.
SIGN: dict[str, tuple[str, dict[Setting, str]]] = {
    "decks": ("Decks", {}),
    "hits_soft_17": ("Dealer on soft 17", {False: "Stands", True: "Hits"}),
    "blackjack_pays": ("Blackjack pays", {"3:2": "3 to 2", "6:5": "6 to 5"}),
    "doubling": ("Double on", {"any": "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11"}),
    "double_after_split": ("Double after a split", {True: "Allowed", False: "Not allowed"}),
    "max_hands": ("Split up to", {2: "2 hands", 3: "3 hands", 4: "4 hands"}),
    "resplit_aces": ("Split aces", {False: "Once", True: "More than once"}),
    "surrender": ("Surrender", {False: "None", True: "Late"}),
    "hole_card": ("Hole card", {True: "Dealer peeks", False: "No hole card"}),
}


def option_label(name: str, value: Setting) -> str:
    return SIGN[name][1].get(value, str(value))


def summary(rules: Rules) -> str:
    return (
        ". ".join(
            differences_in_words(rules)
            or ["The standard game: six decks, 3:2, and the dealer stands on soft 17"]
        )
        + "."
    )


def whose_edge(edge: float) -> str:
    return "Your edge" if edge < 0 else "House edge"


def chips_in_100_rounds(edge: float) -> str:
    return write_average(abs(edge) * BET * ROUNDS)


def brief_cost(edge: float) -> str:
    return f"{write_average(-edge * BET * ROUNDS, signed=True)} on average"


def cost(edge: float) -> str:
    return (
        f"Played by the chart, {ROUNDS} rounds at a bet of {BET} {'win' if edge < 0 else 'cost'} you "
        f"{chips_in_100_rounds(edge)} chips on average."
    )


def printed(cells: Iterable[Cell]) -> list[Cell]:
    """Only those with a square on the chart."""
    return [cell for cell in cells if not is_soft_12(cell)]


def effect(name: str, value: Setting) -> tuple[str, float]:
    """What this setting alone does to the Cherry Room: in words, and as a change in the house edge."""
    if value == getattr(CHERRY, name):
        return "", 0
    edge, cells = rule_effects()[Rules(**{name: value})]  # type: ignore[arg-type]
    count = len(printed(cells))
    hands = f" · {counted(count, 'hand')}" if count else ""
    return f"Edge {'+' if edge > 0 else '−'}{write_edge(edge)}{hands}", edge


def squares_changed(count: int) -> str:
    if not count:
        return "The chart is the same as the Cherry Room’s"
    return f"{counted(count, 'hand')} {'differs' if count == 1 else 'differ'} from the Cherry Room’s chart"
