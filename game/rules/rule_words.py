"""A table's nine rules in plain words, for the chooser, the felt, Help and the printout."""

from game.formatting import in_words
from game.rules.house_rules import CHERRY, CHOICES, Rules, Setting

DOUBLING_TOTALS = {"9-11": "9, 10 and 11", "10-11": "10 and 11"}


def decks_in_words(decks: int) -> str:
    return f"{in_words(decks)} decks" if decks > 1 else "one deck"


_WORDS: dict[str, dict[Setting, str]] = {
    "decks": {decks: decks_in_words(int(decks)).capitalize() for decks in CHOICES["decks"]},
    "hits_soft_17": {False: "Dealer stands on soft 17", True: "Dealer hits soft 17"},
    "blackjack_pays": {pays: f"Blackjack pays {pays}" for pays in CHOICES["blackjack_pays"]},
    "doubling": {
        "any": "Double on any two cards",
        **{name: f"Double on {totals} only" for name, totals in DOUBLING_TOTALS.items()},
    },
    "double_after_split": {True: "Double after a split", False: "No double after a split"},
    "max_hands": {2: "Split once only", 3: "Split up to three hands", 4: "Split up to four hands"},
    "resplit_aces": {False: "Aces split once", True: "Aces may be split again"},
    "surrender": {False: "No surrender", True: "Late surrender"},
    "hole_card": {True: "Dealer peeks for blackjack", False: "No hole card"},
}


def rules_in_words(rules: Rules) -> dict[str, str]:
    """All nine, by the setting's name."""
    return {name: _WORDS[name][getattr(rules, name)] for name in CHOICES}


def rule_lines(rules: Rules, across: int) -> list[str]:
    """All nine, this many to a line."""
    words = list(rules_in_words(rules).values())
    return ["  ·  ".join(words[first : first + across]) for first in range(0, len(words), across)]


def differences_in_words(rules: Rules) -> list[str]:
    """Only the rules that differ from the Cherry Room's."""
    usual = rules_in_words(CHERRY)
    return [words for name, words in rules_in_words(rules).items() if words != usual[name]]
