"""A table's rules in full, with those that differ from the Cherry Room's picked out."""

from game.rules.house_rules import CHERRY, Rules
from game.rules.rule_words import rules_in_words
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import GAP

_INDENT = 30


def draw_rule_list(canvas: Canvas, box: Box, rules: Rules) -> None:
    lines = rules_in_words(rules)
    for (setting, words), row in zip(lines.items(), box.rows(len(lines)), strict=True):
        usual = getattr(rules, setting) == getattr(CHERRY, setting)
        if usual:
            canvas.dot((row.x + GAP / 2, row.cy), 2.5, theme.SLATE)
        else:
            canvas.sign("diamond", (row.x + GAP / 2, row.cy), GAP, theme.GOLD)
        style, ink = (theme.BODY, theme.SOFT) if usual else (theme.STRONG, theme.GOLD)
        canvas.text(words, (row.x + _INDENT, row.cy), style, ink, space=row.w - _INDENT)
