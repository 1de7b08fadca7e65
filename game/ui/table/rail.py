"""The rail's controls. Each has one place in every phase, and sleeps there when it cannot be used."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.rules.house_rules import Rules
from game.rules.moves import INSURANCE_ANSWERS, NO_HAND, ROUND_IN_PLAY, Action, plays_at
from game.ui import theme
from game.ui.art import chips, shapes
from game.ui.art.chips import DENOMINATIONS
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, NUMBERS, Command
from game.ui.geometry import Box, Point
from game.ui.motion import in_steps
from game.ui.scene import Control, ControlState
from game.ui.theme import Align
from game.ui.widgets import Press

RACK_CHIP = 86
RADIUS = 18
_MIDDLE_ABOVE_FOOT, _BUTTON_HEIGHT, _GAP = 68, 86, 16
_WAKING_SECONDS = 0.16


class MoveButton(NamedTuple):
    name: str
    command: Command
    colour: str
    sign: str | None


MOVES = {
    Action.HIT: MoveButton("Hit", Command.HIT, theme.HIT, "plus"),
    Action.STAND: MoveButton("Stand", Command.STAND, theme.STAND, "minus"),
    Action.DOUBLE: MoveButton("Double", Command.DOUBLE, theme.DOUBLE, "times two"),
    Action.SPLIT: MoveButton("Split", Command.SPLIT, theme.SPLIT, "apart"),
    Action.SURRENDER: MoveButton("Surrender", Command.SURRENDER, theme.SURRENDER, "flag"),
    Action.INSURE: MoveButton("Insure", Command.INSURE, theme.INSURE, "shield"),
    Action.DECLINE: MoveButton("No insurance", Command.DECLINE, theme.DECLINE, "cross"),
}
MOVE_NAMES = {action: move.name for action, move in MOVES.items()}
_EVEN_MONEY_NAMES = {Action.INSURE: "Even money", Action.DECLINE: "No even money"}


def move_name(action: Action, even_money: bool) -> str:
    return _EVEN_MONEY_NAMES[action] if even_money else MOVE_NAMES[action]


def _stretch(window: Box, start: float, end: float) -> Box:
    """A box on the rail from `start` to `end`, as offsets from the window's centre."""
    return Box(
        window.cx + start, window.h - _MIDDLE_ABOVE_FOOT - _BUTTON_HEIGHT / 2, end - start, _BUTTON_HEIGHT
    )


def rack_box(window: Box) -> Box:
    return _stretch(window, -766, -260)


def deal_box(window: Box) -> Box:
    return _stretch(window, -230, -34)


def moves_box(window: Box) -> Box:
    return _stretch(window, 24, 764)


@lru_cache(maxsize=16)
def chip_box(window: Box, value: float) -> Box:
    """Small change has no place in the rack, and comes and goes at its near end."""
    place = DENOMINATIONS.index(int(value)) if value in DENOMINATIONS else 0
    return Box.around(
        rack_box(window).inset(12, 0).columns(len(DENOMINATIONS))[place].centre, RACK_CHIP + 6, RACK_CHIP + 6
    )


@lru_cache(maxsize=16)
def move_box(window: Box, action: Action, rules: Rules) -> Box:
    """The moves share one stretch of rail, however many the table has."""
    offered = actions_offered(action in INSURANCE_ANSWERS, rules)
    return moves_box(window).columns(len(offered), _GAP)[offered.index(action)]


def wake(control: Control, press: Press, why_not: str | None, acts_on: Hashable) -> Control:
    """Give a sleeping control its press. It is then enabled, unless `why_not` is set."""
    control.press, control.why_not, control.acts_on, control.tab_stop = press, why_not, acts_on, True
    return control


def _nothing() -> None:
    pass


def sleeping(
    id: str,
    label: str,
    box: Box,
    look: Callable[[Canvas, Control, ControlState], None],
    commands: tuple[Command, ...],
    radius: float = RADIUS,
    *,
    irreversible: bool = False,
    name: str = "",
) -> Control:
    return Control(
        id,
        box,
        _nothing,
        look,
        commands,
        ROUND_IN_PLAY,
        radius,
        tab_stop=False,
        sound=None,
        irreversible=irreversible,
        label=label,
        name=name,
    )


def big_button(
    id: str, label: str, box: Box, commands: tuple[Command, ...], colour: str, sign: str | None = None
) -> Control:
    return sleeping(id, label, box, partial(_draw_button, colour, sign), commands, irreversible=True)


def deal_button(window: Box, label: str = "Deal") -> Control:
    """Practice and the replay relabel it as their button to continue."""
    return big_button("deal", label, deal_box(window), GO_ON, theme.CREAM)


def move_button(
    window: Box, action: Action, rules: Rules, why_not: str = NO_HAND, even_money: bool = False
) -> Control:
    _, command, colour, sign = MOVES[action]
    name, box = move_name(action, even_money), move_box(window, action, rules)
    button = big_button(f"move {action.name.lower()}", name, box, (command,), colour, sign)
    button.why_not, button.sound = why_not, "button"
    return button


def actions_offered(insurance: bool, rules: Rules) -> Sequence[Action]:
    return INSURANCE_ANSWERS[::-1] if insurance else plays_at(rules)


def rack_chip(window: Box, value: int) -> Control:
    place, box = DENOMINATIONS.index(value), chip_box(window, value)
    look = partial(_draw_chip, value)
    return sleeping(f"chip {value}", "", box, look, (NUMBERS[place],), box.w / 2, name=f"Chip of {value}")


def draw_rack(canvas: Canvas) -> None:
    box = rack_box(canvas.box).inset(0, -9)
    canvas.panel(box, theme.LEATHER_DARK, box.h / 2, theme.LEATHER_EDGE)


def awake_share(canvas: Canvas, control: Control) -> float:
    return in_steps(canvas.ease(("awake", control.id), control.why_not is None, _WAKING_SECONDS), 3)


def _draw_chip(value: int, canvas: Canvas, control: Control, state: ControlState) -> None:
    box, lift = control.box, 2 if state.pressed else 10 * state.hover
    opacity = 0.3 + 0.7 * awake_share(canvas, control)
    canvas.put(canvas.picture(chips.chip, value, RACK_CHIP), (box.cx, box.cy - 3 - lift), opacity)
    if state.keys_shown and control.commands:
        draw_key(canvas, control.commands[0], (box.right - 10, box.y + 6), opacity)


def _draw_button(
    colour: str, sign: str | None, canvas: Canvas, control: Control, state: ControlState
) -> None:
    awake = awake_share(canvas, control)
    if awake < 1:
        canvas.panel(control.box, theme.LEATHER, RADIUS, theme.LEATHER_EDGE)
        if not (awake and colour == theme.CREAM):  # its dark letters and these pale ones would cancel out
            _draw_label(canvas, control.box, control.label, sign, theme.LEATHER_INK)
    if awake > 0:
        with canvas.faded(awake):
            draw_lit_button(canvas, control.box, control.label, colour, sign, state)
    if state.keys_shown and control.commands:
        draw_key(
            canvas, control.commands[0], (control.box.right - 18, control.box.y + 4), 0.35 + 0.65 * awake
        )


def draw_lit_button(
    canvas: Canvas, box: Box, label: str, colour: str, sign: str | None, state: ControlState
) -> None:
    raised = box.moved(0, 3 if state.pressed else -3 * state.hover)
    canvas.panel(box.moved(0, 5), theme.blend(colour, theme.BLACK, 0.62), RADIUS)
    canvas.put(canvas.picture(shapes.glossy, box.w, box.h, RADIUS, colour), raised.centre)
    canvas.panel(
        raised, theme.SHADOW if state.pressed else theme.TINT, RADIUS, theme.SHINE, opacity=state.hover
    )
    _draw_label(canvas, raised, label, sign, theme.INK if colour == theme.CREAM else theme.IVORY)


def _draw_label(canvas: Canvas, box: Box, label: str, sign: str | None, ink: str) -> None:
    if sign:
        canvas.sign(sign, (box.cx, box.cy - 18), 24, ink)
    style = theme.HEADING if sign else theme.FIGURE
    canvas.text(label, (box.cx, box.cy + 17 * bool(sign)), style, ink, Align.CENTRE, box.w - 20)


def draw_key(canvas: Canvas, command: Command, centre: Point, opacity: float = 1) -> None:
    if not (name := canvas.key_hint(command)):
        return
    width = max(24, canvas.measure(name, theme.TINY) + 14)
    cap = Box(centre[0] + 12 - width, centre[1] - 12, width, 24)
    with canvas.faded(opacity), canvas.unspoken():
        canvas.panel(cap, theme.DARKEST, 6, theme.OUTLINE)
        canvas.text(name, cap.centre, theme.TINY, theme.IVORY, Align.CENTRE)
