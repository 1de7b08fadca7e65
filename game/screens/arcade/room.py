"""One room of the Tour: its rules, and its three matches."""

from collections.abc import Mapping
from functools import partial

from pygame import Surface

from game.arcade.matches.forms import Fixture, Grade
from game.arcade.matches.match import MOST_CHERRIES
from game.arcade.rivals import name_of
from game.arcade.tour import TOUR, TourProgress, matches_in
from game.context import Context
from game.records.match_table import Stage
from game.rules.rooms import Room
from game.screens.arcade import rooms
from game.screens.arcade.layout import BUTTON, GAP, LINE, MatchRow, SideLayout
from game.screens.shared.rule_list import draw_rule_list
from game.ui import page, theme
from game.ui.art import shapes
from game.ui.art.fruit import Feeling, fruit
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, NUMBERS, Command, key_name
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.theme import Align
from game.ui.widgets import Tone, button

_FOOTNOTE = "Two cherries for a win, one for second among four or five, and one more for no help or mistake."
_RIVAL = 52


def verb_for(match: Fixture, tour: TourProgress, waiting: Mapping[str, Stage]) -> str:
    if stage := waiting.get(match.key):
        return "Results" if stage is Stage.DECIDED else "Resume"
    return "Rematch" if match.key in tour.bests else "Play"


class RoomScreen(Scene):
    def __init__(self, context: Context, room: Room) -> None:
        self.context, self._room, self._matches = context, room, matches_in(room)
        self._tour, self._waiting = context.session.matches.tour(), context.session.matches.waiting()
        self._next = min(
            filter(self._tour.is_open, self._matches),
            key=lambda match: (match.key not in self._waiting, self._tour.cherries(match)),
            default=None,
        )

    def _rows(self, window: Box) -> tuple[list[Box], Box]:
        """And the footnote beneath them."""
        box = SideLayout(window).list
        rows, footnote = box.split_top(box.h - LINE - GAP / 2, GAP / 2)
        return rows.rows(len(self._matches), GAP), footnote

    def controls(self, window: Box) -> list[Control]:
        boxes = (MatchRow(row).button for row in self._rows(window)[0])
        return [*map(self._button, self._matches, boxes, NUMBERS), page.back_link(self.context.stack.pop)]

    def _button(self, match: Fixture, box: Box, number: Command) -> Control:
        id, play = match.form.name.lower(), partial(self.context.go_to, match)
        if not self._tour.is_open(match):
            why_not = f"Win a cherry in {TOUR[TOUR.index(match) - 1].title} first"
            return button(
                id,
                "Locked",
                box,
                play,
                commands=(number,),
                hint="",
                why_not=why_not,
                name=f"{match.title}, locked",
            )
        label = verb_for(match, self._tour, self._waiting)
        if match != self._next:
            return button(id, label, box, play, commands=(number,), name=f"{label}: {match.title}")
        hint = f"{key_name(number)} or {key_name(Command.CONFIRM)}"
        return button(
            id,
            label,
            box,
            play,
            commands=(number, *GO_ON),
            hint=hint,
            tone=Tone.CHERRY,
            name=f"{label}: {match.title}",
        )

    def draw(self, canvas: Canvas) -> None:
        layout, (rows, footnote) = SideLayout(canvas.box), self._rows(canvas.box)
        page.draw_page(canvas, "The Tour")
        rooms.draw_cherry_count(canvas, self._tour)
        page.draw_card_panel(canvas, layout.side)
        rooms.draw_room(canvas, layout.felt, self._room)
        draw_rule_list(canvas, layout.words, self._room.rules)
        for number, (match, row) in enumerate(zip(self._matches, rows, strict=True), 1):
            page.draw_card_panel(canvas, row)
            if match == self._next and self._tour.cherries(match) < MOST_CHERRIES:
                canvas.panel(row, None, page.RADIUS, theme.GOLD, thick=2.5)
            with canvas.faded(1 if self._tour.is_open(match) else 0.6):
                _draw_match(canvas, MatchRow(row), number, match, self._tour.cherries(match))
        canvas.text(_FOOTNOTE, footnote.centre, theme.SMALL, theme.MUTED, Align.CENTRE, footnote.w)


def _draw_match(canvas: Canvas, row: MatchRow, number: int, match: Fixture, won: int) -> None:
    at, form = (row.number.cx, row.title.cy), match.form
    canvas.dot(at, BUTTON / 2 - 4, theme.GOLD if won else theme.WELL, theme.BRASS)
    canvas.text(str(number), at, theme.FIGURE, theme.INK if won else theme.GOLD, Align.CENTRE)
    canvas.text(match.title, (row.title.x, row.title.cy), theme.HEADLINE, space=row.title.w)
    about = f"{form.rounds} rounds. " + (form.about_knockouts if form.knockouts else "The most chips wins.")
    canvas.text(about, (row.about.x, row.about.cy), theme.BODY, theme.SOFT, space=row.about.w)
    for entrant, cell in zip(match.field, row.field.columns(4), strict=False):
        canvas.put(canvas.picture(fruit, entrant.id, _RIVAL, Feeling.CALM), (cell.cx, cell.y + 0.72 * _RIVAL))
        grade = "" if entrant.grade is Grade.CASUAL else f", {entrant.grade.value}"
        ink = theme.GOLD if grade else theme.SOFT
        canvas.text(
            name_of(entrant.id) + grade, (cell.cx, cell.y + 1.66 * _RIVAL), theme.TINY, ink, Align.CENTRE
        )
    for place, cell in enumerate(row.cherries.columns(MOST_CHERRIES)):
        canvas.put(canvas.picture(shapes.cherries if place < won else _not_won, BUTTON - 8), cell.centre)


def _not_won(scale: float, size: float) -> Surface:
    return shapes.recoloured(shapes.cherries(scale, size), theme.LINE)
