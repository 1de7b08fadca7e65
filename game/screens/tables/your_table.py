"""Your table: the nine settings of a casino's sign, and the edge and the chart that follow from them."""

from dataclasses import replace
from functools import partial

from game.coach.strategy import Strategy, edge_in_play, known_strategy
from game.context import Context
from game.rules.house_rules import CHERRY, CHOICES, Rules, Setting
from game.rules.rooms import CUSTOM, room_of
from game.screens.tables import naming, seating, wording
from game.screens.tables.changes import draw_changes
from game.screens.tables.layout import GAP, YourTableLayout, setting_parts
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Control, Scene
from game.ui.table.room import look_of
from game.ui.theme import Align
from game.ui.widgets import button, choice, link, meter

_HINT = "Each setting shows what it alone does to the Cherry Room’s edge and chart."
_RESET_WIDTH, _NAME_WIDTH = 290, 210
_STALE = 0.25  # the opacity of the last chart while the next is worked out


def with_setting(rules: Rules, name: str, value: Setting) -> tuple[Rules, str]:
    """The rules with this setting, and words for what gave way. Surrender needs a hole card."""
    if name == "surrender" and value and not rules.hole_card:
        note = "Surrender comes after the dealer’s peek, so the hole card is back."
        return replace(rules, surrender=True, hole_card=True), note
    if name == "hole_card" and not value and rules.surrender:
        note = "Surrender comes after the dealer’s peek, so it went with the hole card."
        return replace(rules, surrender=False, hole_card=False), note
    return replace(rules, **{name: value}), ""  # type: ignore[arg-type]


class YourTableScreen(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.rules = seating.remembered_rules(context)
        self._note = ""
        self._pointed_at: tuple[str, Setting] | None = None
        self._progress = 0.0
        self._strategy: Strategy | None = None  # the latest that was ready

    def controls(self, window: Box) -> list[Control]:
        layout, controls = YourTableLayout(window), []
        for (name, values), cell in zip(CHOICES.items(), layout.settings, strict=True):
            options = {wording.option_label(name, value): value for value in values}
            chosen = getattr(self.rules, name)
            box, about = setting_parts(cell)[1], wording.SIGN[name][0]
            controls += choice(name, box, options, chosen, partial(self._set, name), about=about)
        reset, keep = page.right_of_bar(window, _RESET_WIDTH + _NAME_WIDTH).split_left(
            _RESET_WIDTH - GAP, GAP
        )
        label = "Rename" if self.rules in self.context.session.settings.table_names else "Name it to keep it"
        return [
            *controls,
            seating.sit_button(self.context, layout.side.button, self.rules),
            button("name", label, keep, partial(naming.ask_for_a_name, self.context, self.rules)),
            link("reset", "Reset to the Cherry Room", reset, partial(self._change_to, CHERRY, "")),
            page.back_link(self._close),
        ]

    def _set(self, name: str, value: Setting) -> None:
        self._change_to(*with_setting(self.rules, name, value))

    def _change_to(self, rules: Rules, note: str) -> None:
        self.rules, self._note = rules, note
        self.context.change(your_table=rules.key)

    def _close(self) -> None:
        self.context.session.derive(None)
        self.context.stack.pop()

    def refresh(self, window: Box) -> None:
        self._progress = self.context.session.derive(self.rules)
        self._strategy = known_strategy(self.rules) or self._strategy
        options = {
            f"{name} {place}": (name, value) for name in CHOICES for place, value in enumerate(CHOICES[name])
        }
        self._pointed_at = options.get(self.focus or self.hover or "")

    def draw(self, canvas: Canvas) -> None:
        layout, room = YourTableLayout(canvas.box), room_of(self.rules)
        side, own_name = layout.side, self.context.session.settings.table_names.get(self.rules)
        page.draw_page(canvas, "Your table")
        for panel in layout.sign, layout.chart, side.box:
            page.draw_card_panel(canvas, panel)
        for name, cell in zip(CHOICES, layout.settings, strict=True):
            self._draw_setting(canvas, name, setting_parts(cell)[0])
        seating.draw_banner(
            canvas,
            side.banner,
            own_name or (room.name if room.id != CUSTOM else "A new table"),
            look_of(self.rules),
        )
        same = f"These are the rules of {room.name}." if room.id != CUSTOM else ""
        news = " ".join(filter(None, (self._note, same)))
        canvas.paragraph(news or _HINT, side.body, theme.BODY, theme.GOLD if news else theme.MUTED)
        ready = self._strategy is not None and self._strategy.rules == self.rules
        if strategy := self._strategy:
            with canvas.faded(canvas.ease("chart", 1 if ready else _STALE)):
                draw_changes(canvas, layout.chart, strategy)
            if ready:
                seating.draw_verdict(canvas, side.verdict, edge_in_play(self.rules))
        if not ready:
            self._draw_progress(canvas, side.verdict)

    def _draw_setting(self, canvas: Canvas, name: str, line: Box) -> None:
        """An option that is pointed at shows its effect before it is chosen."""
        pointed, value = self._pointed_at or ("", 0)
        words, edge = wording.effect(name, value if pointed == name else getattr(self.rules, name))
        canvas.text(wording.SIGN[name][0], (line.x + 2, line.cy), theme.STRONG)
        canvas.text(words, (line.right - 2, line.cy), theme.CAPTION, theme.net_colour(-edge), Align.RIGHT)

    def _draw_progress(self, canvas: Canvas, box: Box) -> None:
        canvas.block(box._replace(h=1), theme.RULE)
        canvas.text("Working out the edge…", (box.x, box.cy - GAP), theme.LABEL, theme.SOFT)
        meter(canvas, Box(box.x, box.cy + GAP / 2, box.w, GAP / 2), self._progress)
        canvas.again(0.05)
