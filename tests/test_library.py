"""What docs/library.md shows, given arguments that no one meant."""

import itertools
import random
import subprocess
import sys
from decimal import Decimal

import pytest

from game.coach import advise, correction, house_edge, odds
from game.rules import Action, IllegalMove, Rules, Shoe, Table
from game.rules.house_rules import CHOICES
from support.paths import ROOT

SHOE = Shoe.stacked("Ts 6d 8h Tc")
TABLE = Table(SHOE)
DEALT, _ = TABLE.deal(10)
LONG = "x" * 10**6

CALLS = {
    "Shoe": (lambda wrong: Shoe(wrong, SHOE.cut), (TypeError, ValueError)),
    "Shoe cut": (lambda wrong: Shoe(SHOE.cards, wrong), ValueError),
    "shuffled": (Shoe.shuffled, TypeError),
    "shuffled decks": (lambda wrong: Shoe.shuffled(random.Random(1), wrong), ValueError),
    "stacked": (Shoe.stacked, (TypeError, ValueError)),
    "stacked decks": (lambda wrong: Shoe.stacked("", wrong), ValueError),
    "Table": (Table, TypeError),
    "Table bank": (lambda wrong: Table(SHOE, wrong), ValueError),
    "Table rules": (lambda wrong: Table(SHOE, rules=wrong), TypeError),
    "deal": (TABLE.deal, IllegalMove),
    "act": (DEALT.act, IllegalMove),
    "reshuffle": (TABLE.reshuffle, TypeError),
    "advise": (advise, TypeError),
    "correction": (lambda wrong: correction(wrong, Action.HIT), TypeError),
    "correction action": (lambda wrong: correction(DEALT.view, wrong), IllegalMove),
    "house_edge": (house_edge, ValueError),
    "odds": (lambda wrong: odds(wrong, "T"), ValueError),
    "odds up": (lambda wrong: odds("T 6", wrong), ValueError),
    "odds unseen": (lambda wrong: odds("T 6", "T", [wrong]), ValueError),
    "odds count": (lambda wrong: odds("T 6", "T", [wrong] * 10), ValueError),
    "odds rules": (lambda wrong: odds("T 6", "T", rules=wrong), ValueError),
    **{name: (lambda wrong, name=name: Rules(**{name: wrong}), ValueError) for name in CHOICES},
}
WRONG = None, -7, 1.5, object(), DEALT, [LONG], {LONG: 1}, LONG, LONG.encode(), "2 " * 10**5, 10**5000


@pytest.mark.parametrize(("call", "error"), CALLS.values(), ids=CALLS)
def test_a_wrong_argument_gets_a_short_answer_in_the_games_words(call, error):
    for wrong in WRONG:
        with pytest.raises(error) as refusal:
            call(wrong)
        assert len(str(refusal.value)) < 200
        assert not any(words in str(refusal.value) for words in ("has no", "Exceeds", "hashable"))


def test_a_table_in_place_of_its_view_is_told_so():
    with pytest.raises(TypeError, match=r"needs table\.view, not <Table"):
        advise(DEALT)


def test_the_random_module_shuffles_too():
    assert len(Shoe.shuffled(random).cards) == 312


def test_counts_are_not_read_without_end():
    counts = itertools.islice(itertools.count(), 10**6)
    with pytest.raises(ValueError, match="ten counts"):
        odds("T 6", "T", counts)
    assert next(counts) < 100


EXTREMES = """
from decimal import Decimal
from game.rules import Shoe, Table
shoe = Shoe.stacked("")
for amount in Decimal("1e9999999"), 1 << 10**8, Decimal("-1e9999999"), Decimal("1e-9999999"):
    for call in Table(shoe).deal, lambda bank: Table(shoe, bank).deal(10):
        try:
            call(amount)
        except ValueError as refusal:
            print(str(refusal).split(",")[0])
"""


def test_extreme_amounts_are_refused_at_once():
    """In a process of its own, since nothing can interrupt the arithmetic."""
    said = subprocess.check_output([sys.executable, "-c", EXTREMES], cwd=ROOT, text=True, timeout=30)
    bank = "The bank is an int or a Decimal"
    assert said.splitlines() == [
        *("The table limit is 1", bank) * 2,
        *("Bet at least 10", bank),
        *("A bet is a whole number of chips", "Not enough chips"),
    ]


def test_the_largest_bank_still_counts_half_chips():
    table, _ = Table(Shoe.stacked("As 9d Kh 7c"), 10**24).deal(25)
    assert table.bank - 10**24 == Decimal("37.5")
    with pytest.raises(ValueError, match="bank"):
        Table(SHOE, 10**24 + 1)
