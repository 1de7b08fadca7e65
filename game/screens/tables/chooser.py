"""Tables as tiles, with the chosen one's rules in full beside them: the eight rooms, or the player's own."""

from functools import partial

from game.coach.edge_words import write_edge
from game.coach.strategy import edge_in_play, known_strategy
from game.context import Context, TripTo
from game.formatting import listed
from game.rules.house_rules import Rules
from game.rules.rooms import ROOMS
from game.screens.shared.pages import Pages
from game.screens.shared.rule_list import draw_rule_list
from game.screens.tables import naming, seating, wording
from game.screens.tables.layout import ACROSS, GAP, ChooserLayout, bar_buttons, tile_parts
from game.screens.tables.your_table import YourTableScreen
from game.ui import page, theme
from game.ui.art.looks import Look
from game.ui.canvas import Canvas
from game.ui.commands import DIRECTIONS, Command
from game.ui.geometry import Box
from game.ui.scene import Control, ControlState, Scene
from game.ui.table.room import look_of
from game.ui.theme import Align
from game.ui.widgets import Tone, button, pill

_OWN_SUMMARY = "Copy any casino’s sign, and get its edge and its chart."
_FOOTNOTE = f"Average chips are for {wording.ROUNDS} rounds at a bet of {wording.BET}"
_HERE = "You are here"
_MORE = "custom"  # the id of the last tile, which leads on
_MOST_NAMED = 3  # on that tile


def _edge_of(rules: Rules) -> float | None:
    return edge_in_play(rules) if known_strategy(rules) else None


class TablesScreen(Scene):
    """The rooms. Its last tile leads to the player's own tables, or to setting the first."""

    title = "Choose a table"

    def __init__(self, context: Context) -> None:
        self.context = context
        self._chosen = _MORE
        self.catch_up()
        here = context.session.table.rules
        self._chosen = next((id for id, (_, rules) in self._tables.items() if rules == here), self._chosen)

    def catch_up(self) -> None:
        self._tables = {room.id: (room.name, room.rules) for room in ROOMS}
        names = list(self.context.session.settings.table_names.values())
        others = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        about = f"{listed(names[:_MOST_NAMED] + others)}." if names else _OWN_SUMMARY
        self._more = (
            ("Your tables" if names else "Your table"),
            about,
            "See your tables" if names else "Set the rules",
        )

    def _open_more(self) -> None:
        has_some = self.context.session.settings.tables
        self._chosen = _MORE
        self.context.stack.push(OwnTables(self.context) if has_some else YourTableScreen(self.context))

    @property
    def _rules(self) -> Rules | None:
        return self._tables[self._chosen][1] if self._chosen in self._tables else None

    def _ids(self, window: Box) -> list[str]:
        return [*self._tables, _MORE]

    def _bar_controls(self, window: Box) -> list[Control]:
        rules = self._rules or self.context.session.table.rules
        return [
            button("trip", "Plan a trip", bar_buttons(window)[-1], partial(self.context.go_to, TripTo(rules)))
        ]

    def controls(self, window: Box) -> list[Control]:
        layout = ChooserLayout(window)
        tiles = [
            Control(
                id,
                box,
                self._open_more if id == _MORE else partial(self._choose, id),
                self._draw_tile,
                radius=page.RADIUS,
                label=self._more[0] if id == _MORE else self._tables[id][0],
            )
            for id, box in zip(self._ids(window), layout.tiles, strict=False)
        ]
        return [
            *tiles,
            self._go_button(window),
            *self._bar_controls(window),
            page.back_link(self.context.stack.pop),
        ]

    def _go_button(self, window: Box) -> Control:
        box = ChooserLayout(window).side.button
        if self._rules:
            return seating.sit_button(self.context, box, self._rules)
        return button(
            "sit", self._more[2], box, self._open_more, commands=(Command.CONFIRM,), tone=Tone.CHERRY
        )

    def _choose(self, id: str) -> None:
        self._chosen = id

    def on_command(self, command: Command, control: Control | None) -> bool:
        """Arrows set off from the chosen tile, and Enter on a tile presses the button beside it."""
        window = self.context.loop.canvas.box
        ids = self._ids(window)
        if self.focus is None and command in DIRECTIONS and self._chosen in ids:
            (across, down), place = DIRECTIONS[command], ids.index(self._chosen)
            inside = 0 <= place % ACROSS + across < ACROSS and 0 <= place + across + ACROSS * down < len(ids)
            self.focus = ids[place + across + ACROSS * down] if inside else self._chosen
            return True
        if command is not Command.CONFIRM or self.focus not in ids:
            return False
        self._chosen = self.focus
        go = self._go_button(window)
        if go.why_not is None:
            go.press()
        self.context.sound.play("denied" if go.why_not else "button")
        return True

    def refresh(self, window: Box) -> None:
        if self.focus in self._ids(window):
            self._chosen = self.focus
        self.context.session.derive(self._rules)

    def draw(self, canvas: Canvas) -> None:
        side, rules = ChooserLayout(canvas.box).side, self._rules
        page.draw_page(canvas, self.title)
        canvas.text(_FOOTNOTE, (150, page.right_of_bar(canvas.box, 0).cy), theme.SMALL, theme.MUTED)
        page.draw_card_panel(canvas, side.box)
        if rules is None:
            seating.draw_banner(canvas, side.banner, self._more[0], Look.CUSTOM)
            canvas.paragraph(
                f"{_OWN_SUMMARY} Give it a name, and keep as many as you like.", side.body, colour=theme.SOFT
            )
            return
        seating.draw_banner(canvas, side.banner, self._tables[self._chosen][0], look_of(rules))
        draw_rule_list(canvas, side.body, rules)
        if (edge := _edge_of(rules)) is not None:
            seating.draw_verdict(canvas, side.verdict, edge)

    def _draw_tile(self, canvas: Canvas, control: Control, state: ControlState) -> None:
        box = control.box.moved(0, 1 if state.pressed else -3 * state.hover)
        felt, summary, figures = tile_parts(box)
        rules, here = (
            None if control.id == _MORE else self._tables[control.id][1],
            self.context.session.table.rules,
        )
        canvas.panel(box, theme.PANEL, page.RADIUS, theme.RULE)
        seating.draw_banner(canvas, felt, control.label, look_of(rules) if rules else Look.CUSTOM)
        words = wording.summary(rules) if rules else self._more[1]
        spare = max(0, summary.h - canvas.paragraph_height(words, summary.w, theme.SMALL))
        canvas.paragraph(words, summary.inset(0, spare / 2), theme.SMALL, theme.SOFT)
        if rules and (edge := _edge_of(rules)) is not None:
            said = f"{wording.whose_edge(edge)} {write_edge(edge)}"
            canvas.text(said, (figures.x, figures.cy), theme.STRONG, seating.edge_colour(edge))
            canvas.text(
                wording.brief_cost(edge), (figures.right, figures.cy), theme.SMALL, theme.SOFT, Align.RIGHT
            )
        if rules == here or (rules is None and self._leads_to(here)):
            pill(
                canvas,
                _HERE,
                (box.x + 4.6 * GAP, box.y + 1.6 * GAP),
                theme.CAPTION,
                theme.INK,
                theme.IVORY,
                None,
            )
        canvas.panel(box, None, page.RADIUS, theme.SHINE, opacity=state.hover)
        lit = canvas.ease(("chosen", control.id), control.id == self._chosen)
        canvas.panel(box.inset(-3), None, page.RADIUS + 3, theme.GOLD, thick=3.5, opacity=lit)

    def _leads_to(self, rules: Rules) -> bool:
        return all(room.rules != rules for room in ROOMS)


class OwnTables(TablesScreen):
    """The tables that the player has named, eight to a page. Its last tile sets another."""

    title = "Your tables"

    def catch_up(self) -> None:
        names = self.context.session.settings.table_names
        self._tables = {f"table {rules.key}": (name, rules) for rules, name in names.items()}
        self._more = "A new table", _OWN_SUMMARY, "Set the rules"
        self._pages = Pages(len(names), "tables")
        self._chosen = self._chosen if self._chosen in self._tables else next(iter(self._tables), _MORE)

    def _open_more(self) -> None:
        self.context.stack.push(YourTableScreen(self.context))

    def _leads_to(self, rules: Rules) -> bool:
        return False

    def _ids(self, window: Box) -> list[str]:
        shown = self._pages.shown(ChooserLayout(window).tiles[:-1])
        return [*(list(self._tables)[place] for place, _ in shown), _MORE]

    def _bar_controls(self, window: Box) -> list[Control]:
        context, rules, (paging, rename, forget, _) = self.context, self._rules, bar_buttons(window)
        edits = ("Rename", rename, naming.ask_for_a_name), ("Forget", forget, naming.ask_to_forget)
        return [
            *self._pages.controls(paging, ChooserLayout(window).tiles[:-1]),
            *(
                button(label.lower(), label, box, partial(ask, context, rules))
                for label, box, ask in edits
                if rules
            ),
            *super()._bar_controls(window),
        ]
