"""The room that a table's rules belong to: its look, its felt, and the rules printed there."""

from functools import lru_cache

from game.formatting import write_chips
from game.rules.house_rules import CHERRY, Rules
from game.rules.payouts import MAX_BET, MIN_BET
from game.rules.rooms import room_of
from game.rules.rule_words import rules_in_words
from game.ui.art import felt
from game.ui.art.looks import Look
from game.ui.art.outfit import zoomed
from game.ui.canvas import Canvas
from game.ui.table.layout import FullLayout, TableLayout, layout_for

_CREST_RADIUS = 136
_FULL_TABLE_ZOOMS = 0.95, 0.88, 0.78  # by how many lines of special rules the band must hold
_DOT = "  ·  "
_ON_A_LINE = 3  # special rules
_ALWAYS_PRINTED = ("blackjack_pays", "hits_soft_17")


@lru_cache(maxsize=16)
def look_of(rules: Rules) -> Look:
    return Look[room_of(rules).id.upper()]


@lru_cache(maxsize=16)
def printed_rules(rules: Rules) -> tuple[str, str, tuple[str, ...]]:
    """The payout, the line beneath it, and lines for whatever else differs from the Cherry Room."""
    dealer = "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on all 17s"
    usual = rules_in_words(CHERRY)
    special = [
        words
        for name, words in rules_in_words(rules).items()
        if name not in _ALWAYS_PRINTED and words != usual[name]
    ]
    half = len(special) // 2
    lines = [special] if len(special) <= _ON_A_LINE else [special[:half], special[half:]]
    return (
        f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}",
        f"{dealer}{_DOT}Insurance pays 2 to 1",
        tuple(_DOT.join(line) for line in lines if line),
    )


def draw_felt(canvas: Canvas, rules: Rules) -> None:
    canvas.cover(canvas.picture(felt.table, canvas.pixels, look_of(rules)))


def draw_motto(canvas: Canvas, layout: TableLayout, rules: Rules, opacity: float = 1) -> None:
    printed = printed_rules(rules)
    alone = not isinstance(layout, FullLayout)
    zoom = 1 if alone else _FULL_TABLE_ZOOMS[len(printed[-1])]
    canvas.put(
        canvas.picture(zoomed, zoom, felt.motto, (*printed, look_of(rules), alone)),
        layout.band,
        0.8 * opacity,
    )


def draw_crest(canvas: Canvas, rules: Rules, opacity: float) -> None:
    name, limits = room_of(rules).name.upper(), f"BETS {MIN_BET} TO {write_chips(MAX_BET)}"
    picture = canvas.picture(felt.crest, _CREST_RADIUS, name, limits, look_of(rules))
    canvas.put(picture, layout_for(canvas.box).crest, opacity)
