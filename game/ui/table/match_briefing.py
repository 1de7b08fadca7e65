"""The Coach's large bubble before a match: how it is won, the field, what is different, and the cherries."""

from game.arcade.matches.forms import Entrant, Fixture, Form, Grade
from game.arcade.matches.match import FEWEST_DECISIONS
from game.arcade.matches.stakes import LIMITS, START
from game.arcade.rivals import RIVALS
from game.arcade.tour import tour_step
from game.coach.chart import cell_name
from game.coach.move_words import verb
from game.coach.strategy import play_for
from game.formatting import listed
from game.practice.chart_regions import what_is_different
from game.rules.house_rules import CHERRY, Rules
from game.rules.payouts import MIN_BET
from game.rules.rule_words import rules_in_words
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control
from game.ui.table.band_bubble import draw_paper
from game.ui.table.layout import FullLayout
from game.ui.theme import Align
from game.ui.widgets import Press, button

_PAD, _LINE, _PRIZES, _DRILL = 20, 25, 62, 128
_EXAMPLES = 3


def draw_large_bubble(canvas: Canvas, box: Box, title: str, text: str) -> Box:
    """Returns the space beneath its words."""
    draw_paper(canvas, box)
    x, y = box.x + 2, box.y + 150
    canvas.line(((x, y - 16), (x - 28, y + 8), (x, y + 10)), None, fill=theme.IVORY)
    heading, rest = box.inset(_PAD, 12).split_top(_LINE + 8)
    line, rest = rest.split_top(_LINE, 8)
    canvas.text(title, (heading.x, heading.cy), theme.HEADING, theme.INK, space=heading.w)
    canvas.text(text, (line.x, line.cy), theme.SMALL, theme.INK_SOFT, space=line.w)
    return rest


def _prize_strip(layout: FullLayout) -> Box:
    inner = layout.briefing.inset(12)
    return inner.split_top(inner.h - _PRIZES)[1]


def drill_button(layout: FullLayout, press: Press) -> Control:
    strip = _prize_strip(layout)
    box = Box(strip.right - _DRILL, strip.y - 54, _DRILL, 42)
    return button("drill", "Drill these", box, press, name="Drill what is different here")


def draw_briefing(canvas: Canvas, layout: FullLayout, fixture: Fixture, again: bool, ringed: bool) -> None:
    rules = fixture.room.rules
    body = draw_large_bubble(canvas, layout.briefing, *_aim_and_terms(fixture.form))
    canvas.block(body._replace(h=1), theme.PAPER_RULE)
    body = body.split_top(6)[1]
    for entrant in fixture.field:
        row, body = body.split_top(_LINE)
        canvas.text(RIVALS[entrant.id].name, (row.x, row.cy), theme.STRONG, theme.INK)
        canvas.text(_about(entrant), (row.x + 84, row.cy), theme.SMALL, theme.INK_SOFT, space=row.w - 84)
    strip = _prize_strip(layout)
    body = body.split_top(6)[1]
    canvas.block(body._replace(h=1), theme.PAPER_RULE)
    words = Box(body.x, body.y + 6, body.w - _DRILL, strip.y - body.y - 10)
    canvas.paragraph(_what_is_different(rules, in_full=len(fixture.field) == 1), words, theme.BODY, theme.INK)
    canvas.gives_answers |= rules != CHERRY and len(fixture.field) == 1
    _draw_prizes(canvas, strip, fixture, again, ringed)


def _aim_and_terms(form: Form) -> tuple[str, str]:
    terms = f"Everyone starts with {START:,} match chips, and bets {MIN_BET} to {LIMITS.most} in turn."
    if form.knockouts:
        terms = f"{form.about_knockouts} Bets are {MIN_BET} to {LIMITS.most}."
    return f"The most chips after {form.rounds} rounds wins the {form.name}", terms


def in_words(fixture: Fixture) -> tuple[str, str]:
    """A title and a text."""
    aim, terms = _aim_and_terms(fixture.form)
    field = [f"{RIVALS[entrant.id].name}: {_about(entrant)}" for entrant in fixture.field]
    return aim, "\n".join([terms, *field, _what_is_different(fixture.room.rules, len(field) == 1)])


def _about(entrant: Entrant) -> str:
    rival = RIVALS[entrant.id]
    if entrant.grade is Grade.CHAMPION:
        return "The champion. Bets and plays as well as I do."
    if entrant.grade is Grade.SHARP:
        return f"{rival.about_betting} Knows the chart, and how to finish a match."
    return f"{rival.about_betting} {rival.about}"


def _what_is_different(rules: Rules, in_full: bool) -> str:
    if rules == CHERRY:
        return "These are the Cherry Room’s rules. The shoe is fair, and your own bank stays at home."
    usual = rules_in_words(CHERRY)
    unusual = " · ".join(words for name, words in rules_in_words(rules).items() if words != usual[name])
    changed = [
        cell
        for cell in what_is_different(rules).cells
        if play_for(cell, rules).move is not play_for(cell, CHERRY).move
    ]
    if not (in_full and changed):
        return f"Different here: {unusual}."
    examples = [
        f"{verb(play_for(cell, rules).move).lower()} {cell_name(cell)}"
        for cell in changed[:: -(-len(changed) // _EXAMPLES)]
    ]
    new_move = " To surrender is to give up for half your bet." if rules.surrender else ""
    changes = f"That changes {len(changed)} hands. For instance, {listed(examples)}."
    return f"Different here: {unusual}.\n{changes}{new_move}"


def _draw_prizes(canvas: Canvas, strip: Box, fixture: Fixture, again: bool, ringed: bool) -> None:
    canvas.panel(strip, theme.PANEL, 12)
    if tour_step(fixture) is None:
        words = (
            "This try is not recorded."
            if again
            else "Everyone gets these cards today. Your first try is the one recorded."
        )
        canvas.text(words, strip.centre, theme.LABEL, align=Align.CENTRE)
        return
    prizes = [
        ("2", "For a win", ""),
        (
            "+1",
            "For no help or mistake",
            "Show me counts as help" if ringed else f"in {FEWEST_DECISIONS} decisions or more",
        ),
    ]
    prizes[1:1] = [("1", "For second", "")] if fixture.form.seats > 2 else []
    widths = [
        96 + max(canvas.measure(words, theme.CAPTION), canvas.measure(small, theme.TINY))
        for _, words, small in prizes
    ]
    x, gap = strip.x, (strip.w - sum(widths)) / (len(prizes) + 1)
    for (count, words, small), width in zip(prizes, widths, strict=True):
        x += gap
        canvas.put(canvas.picture(shapes.cherries, 36), (x + 58, strip.cy))
        with canvas.read_as(f"{count} {'cherries' if count == '2' else 'cherry'} {words.lower()}, {small}"):
            canvas.text(count, (x + 34, strip.cy), theme.HEADING, theme.GOLD, Align.RIGHT)
            canvas.text(words, (x + 84, strip.cy - (10 if small else 0)), theme.CAPTION)
            canvas.text(small, (x + 84, strip.cy + 12), theme.TINY, theme.SOFT)
        x += width
