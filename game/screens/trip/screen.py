"""The trip planner: a bank and some hours, at one table or at two side by side."""

from collections.abc import Callable
from functools import partial

from game.coach.edge_words import write_edge
from game.coach.strategy import edge_in_play, known_strategy
from game.coach.trips import Fan
from game.context import Context
from game.formatting import counted, write_average
from game.practice.own_mistakes import FEWEST_ANSWERS
from game.practice.trip_plan import BANK, BET, HOURS, PLAYERS, Dial, TripPlan, outlook
from game.rules.house_rules import Rules
from game.rules.rooms import ROOMS
from game.screens.trip.outlook import draw_fan, draw_figures, levels_for, write_chance
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, middle, split_across, split_down
from game.ui.page import GAP
from game.ui.scene import Control, Scene
from game.ui.text_dialog import TextDialog
from game.ui.theme import Align
from game.ui.widgets import button, choice, draw_line, link, stepper

_LABEL, _FIELD, _FIGURES, _LINE = 28, 48, 112, 30
_LONGEST_NUMBER = 16  # characters
_SHARED = {"bank": BANK, "hours": HOURS, "players": PLAYERS}
_KEY = (
    "The line is the middle trip. Half of all trips keep to the bright band, and nine in ten to the pale one."
)
_HONESTLY = (
    "This is for flat bets by the chart. No betting system removes the cost. "
    "Take only what you can afford to lose."
)


def _boxes(window: Box) -> tuple[Box, list[Box], list[Box]]:
    """The trip's settings, a panel for each table, and three lines beneath."""
    top, tables, foot = split_down(
        page.content_box(window), _LABEL + _FIELD + 2 * GAP, REST, 3 * _LINE, gap=GAP
    )
    return top, tables.columns(2, GAP), foot.rows(3)


def _settings(top: Box) -> list[Box]:
    return top.inset(1.5 * GAP, GAP - 2).columns(4, 2 * GAP)


def _parts(panel: Box) -> list[Box]:
    """The table, the bet, the figures and the fan."""
    head, figures, fan = split_down(
        panel.inset(1.5 * GAP, GAP - 2), _LABEL + _FIELD, _FIGURES, REST, gap=GAP / 2
    )
    return [*split_across(head, REST, 240, gap=2 * GAP), figures, fan]


def _field(cell: Box) -> Box:
    return cell.split_top(_LABEL)[1]._replace(h=_FIELD)


class TripScreen(Scene):
    def __init__(self, context: Context, rules: Rules) -> None:
        self.context = context
        self.plans = [context.session.trip._replace(rules=rules)]
        own = context.session.settings.table_names
        self._tables = list(dict.fromkeys([*(room.rules for room in ROOMS), *own, rules]))
        self._answers = context.session.practice.latest_costs()
        self._own_play = False
        self._fans: dict[int, tuple[Fan, Fan | None]] = {}  # perfect and the player's, as last worked out
        self._fresh: set[int] = set()  # those that are for the plans as they now stand

    @property
    def _knows_the_player(self) -> bool:
        return len(self._answers) >= FEWEST_ANSWERS

    def _set(self, place: int | None, field: str, value: object) -> None:
        """For one table, or with None for both."""
        changes = {field: value}
        self.plans = [
            plan._replace(**changes) if place in (None, at) else plan  # type: ignore[arg-type]
            for at, plan in enumerate(self.plans)
        ]
        self.context.session.trip = self.plans[0]

    def _dial(self, cell: Box, dial: Dial, field: str, place: int | None) -> list[Control]:
        value, take = getattr(self.plans[place or 0], field), partial(self._set, place, field)
        stack, written = self.context.stack, f"{value:,.2f}".rstrip("0").rstrip(".")
        ask = partial(
            TextDialog,
            stack,
            dial.name,
            written,
            _LONGEST_NUMBER,
            dial.why_not,
            lambda text: take(dial.read(text)),
        )
        less, more = (
            None if (to := dial.stepped(value, way)) is None else partial(take, to) for way in (-1, 1)
        )
        id = field if place is None else f"{field} {place + 1}"
        return stepper(id, dial.name, _field(cell), written, less, more, lambda: stack.push(ask()))

    def _table(self, cell: Box, place: int) -> list[Control]:
        rules, tables = self.plans[place].rules, self._tables
        earlier, later = (
            partial(self._set, place, "rules", tables[(tables.index(rules) + way) % len(tables)])
            for way in (-1, 1)
        )
        return stepper(
            f"table {place + 1}",
            "Table",
            _field(cell),
            self.context.name_of(rules),
            earlier,
            later,
            later,
            ("left", "right"),
        )

    def _compare(self) -> None:
        first = self.plans[0]
        other = ROOMS[-1].rules if first.rules != ROOMS[-1].rules else ROOMS[0].rules
        self.plans = [first] if self.plans[1:] else [first, first._replace(rules=other)]
        self._fans.pop(1, None)

    def controls(self, window: Box) -> list[Control]:
        top, panels, _ = _boxes(window)
        *cells, last = _settings(top)
        controls = [
            one
            for (field, dial), cell in zip(_SHARED.items(), cells, strict=True)
            for one in self._dial(cell, dial, field, None)
        ]
        pick: Callable[[bool], None] = partial(setattr, self, "_own_play")
        perfect, own = choice(
            "play", _field(last), {"Perfect": False, "Yours": True}, self._own_play, pick, about="Play"
        )
        needed = counted(FEWEST_ANSWERS - len(self._answers), "more hand")
        own.why_not, own.reason_below = (
            None if self._knows_the_player else f"First play or drill {needed} without help",
            True,
        )
        controls += perfect, own
        for place in range(len(self.plans)):
            table, bet, *_ = _parts(panels[place])
            controls += *self._table(table, place), *self._dial(bet, BET, "bet", place)
        if self.plans[1:]:
            controls.append(link("compare", "Just one table", page.right_of_bar(window, 180), self._compare))
        else:
            controls.append(
                button(
                    "compare", "Compare another table", Box.around(panels[1].centre, 340, 68), self._compare
                )
            )
        return [*controls, page.back_link(self.context.stack.pop)]

    def refresh(self, window: Box) -> None:
        session = self.context.session
        for place, plan in enumerate(self.plans):
            if plan.why_not:
                self._fans.pop(place, None)
                continue
            own = session.work_out(outlook, plan, self._answers) if self._knows_the_player else None
            if (perfect := session.work_out(outlook, plan, ())) and (own or not self._knows_the_player):
                self._fans[place] = perfect, own
                self._fresh.add(place)
            else:
                self._fresh.discard(place)

    def _shown(self) -> dict[int, Fan]:
        return {
            place: own if self._own_play and own else perfect for place, (perfect, own) in self._fans.items()
        }

    def draw(self, canvas: Canvas) -> None:
        (top, panels, foot), shown = _boxes(canvas.box), self._shown()
        page.draw_page(canvas, "Plan a trip")
        for panel in top, *panels:
            page.draw_card_panel(canvas, panel)
        names = [dial.name for dial in _SHARED.values()]
        for name, cell in zip((*names, "Play"), _settings(top), strict=True):
            _label(canvas, cell, name, counted(self.plans[0].rounds, "round") if name == HOURS.name else "")
        for place, plan in enumerate(self.plans):
            self._draw_table(canvas, panels[place], place, plan, shown)
        draw_line(canvas, self._verdict(shown), foot[0], theme.HEADING, theme.GOLD)
        draw_line(canvas, _KEY, foot[1], theme.BODY, theme.SOFT)
        draw_line(canvas, _HONESTLY, foot[2], theme.BODY, theme.SOFT)

    def _draw_table(
        self, canvas: Canvas, panel: Box, place: int, plan: TripPlan, shown: dict[int, Fan]
    ) -> None:
        table, bet, figures, fan = _parts(panel)
        edge = edge_in_play(plan.rules) if known_strategy(plan.rules) else None
        whose = "" if edge is None else f" · {'your' if edge < 0 else 'house'} edge {write_edge(edge)}"
        _label(canvas, table, "Table", f"Pays {plan.rules.blackjack_pays}{whose}")
        _label(canvas, bet, BET.name)
        if place not in shown:
            words = f"{plan.why_not}." if plan.why_not else "Working it out…"
            draw_line(
                canvas, words, middle(fan, _LINE), theme.HEADING, theme.LOSS if plan.why_not else theme.SOFT
            )
            return
        perfect, own = self._fans[place]
        other = own and (("Perfect play", perfect.trip) if self._own_play else ("Your play", own.trip))
        with canvas.faded(canvas.ease(("fresh", place), 1 if place in self._fresh else 0.25, 0.3)):
            draw_figures(canvas, figures, shown[place].trip, other)
            draw_fan(canvas, fan, shown[place], levels_for(list(shown.values())))

    def _verdict(self, shown: dict[int, Fan]) -> str:
        if len(shown) < 2 or len(self._fresh) < 2:
            return ""
        cheaper, dearer = sorted(shown, key=lambda place: -shown[place].trip.average)
        saved = shown[cheaper].trip.average - shown[dearer].trip.average
        if saved < 0.05:
            return "They cost the same on average."
        plan, risks = (
            self.plans[cheaper],
            (write_chance(shown[place].trip.broke) for place in (cheaper, dearer)),
        )
        table = f"{self.context.name_of(plan.rules)} at {plan.bet:,.10g}"
        return (
            f"{table} costs {write_average(saved)} less on average. "
            f"You go broke on {' of trips there, against '.join(risks)}."
        )


def _label(canvas: Canvas, cell: Box, name: str, note: str = "") -> None:
    line = cell._replace(h=_LABEL - 4)
    draw_line(canvas, name, line, theme.LABEL, theme.GOLD, Align.LEFT)
    draw_line(canvas, note, line, theme.SMALL, theme.SOFT, Align.RIGHT)
