"""The standard controls, and the small read-outs that go with them."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from itertools import accumulate, pairwise
from typing import TypeVar

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.commands import Command, key_name
from game.ui.geometry import REST, Box, Point, split_across
from game.ui.motion import clamp, mix
from game.ui.scene import Control, ControlState
from game.ui.theme import Align, Style

Option = TypeVar("Option")
Press = Callable[[], object]


class Tone(Enum):
    """A button's colour."""

    PLAIN = theme.RAISED
    CHERRY = theme.CHERRY
    GREEN = theme.HIT


def button(
    id: str,
    label: str,
    box: Box,
    press: Press,
    *,
    commands: tuple[Command, ...] = (),
    hint: str | None = None,
    tone: Tone = Tone.PLAIN,
    why_not: str | None = None,
    sound: str | None = "button",
    irreversible: bool = False,
    name: str = "",
) -> Control:
    """A standard button. Its hint, beneath or beside the label, is its first key unless one is given."""
    radius = min(16, box.h / 3.4)

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        small = hint if hint is not None else key_name(commands[0]) if commands else ""
        small = "" if commands and canvas.by_gamepad else small
        draw_button(canvas, box, label, small, tone if control.why_not is None else None, state)

    return Control(
        id,
        box,
        press,
        look,
        commands,
        why_not,
        radius,
        sound=sound,
        irreversible=irreversible,
        label=label,
        name=name,
    )


def draw_button(
    canvas: Canvas, box: Box, label: str, hint: str, tone: Tone | None, state: ControlState
) -> None:
    """Draw a button, which is disabled if it has no tone."""
    radius = min(16, box.h / 3.4)
    raised = box.moved(0, 2 if state.pressed else -2 * state.hover)
    if tone is None:
        canvas.panel(box, theme.WELL, radius, theme.RULE)
    else:
        top, edge = theme.blend(tone.value, theme.WHITE, 0.04), theme.blend(tone.value, theme.WHITE, 0.25)
        bottom = theme.blend(tone.value, theme.BLACK, 0.2)
        canvas.panel(box.moved(0, 3), theme.SHADOW_DEEP, radius)
        canvas.panel(raised, top, radius, edge, to=bottom)
        canvas.panel(
            raised, theme.SHADOW if state.pressed else theme.TINT, radius, theme.SHINE, opacity=state.hover
        )
    ink, faint = (
        (theme.IVORY, theme.IVORY if tone is not Tone.PLAIN else theme.SOFT) if tone else (theme.ASLEEP,) * 2
    )
    if box.h >= 60:
        style = theme.HEADING
        canvas.text(label, (raised.cx, raised.cy - (12 if hint else 0)), style, ink, Align.CENTRE, box.w - 16)
        with canvas.unspoken():
            canvas.text(hint, (raised.cx, raised.cy + 18), theme.CAPTION, faint, Align.CENTRE, box.w - 12)
    elif hint:
        with canvas.unspoken():
            taken = canvas.text(hint, (raised.right - 14, raised.cy), theme.TINY, faint, Align.RIGHT)
        canvas.text(label, (raised.x + 16, raised.cy), theme.LABEL, ink, space=box.w - taken - 36)
    else:
        canvas.text(label, raised.centre, theme.LABEL, ink, Align.CENTRE, box.w - 16)


def link(
    id: str,
    name: str,
    box: Box,
    press: Press,
    *,
    commands: tuple[Command, ...] = (),
    sign: str | None = None,
    labelled: bool = True,
) -> Control:
    """A control of bare words, a sign, or a sign and then words."""
    label = name if labelled else ""

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        canvas.panel(box, theme.TINT_BRIGHT, 10, opacity=state.hover)
        ink = theme.IVORY if state.hover > 0.5 else theme.SOFT
        if sign:
            canvas.sign(sign, (box.x + 20, box.cy) if label else box.centre, 18 if label else 23, ink)
        canvas.text(label, (box.cx + (10 if sign else 0), box.cy), theme.LABEL, ink, Align.CENTRE, box.w)

    return Control(id, box, press, look, commands, radius=10, label=label, name=name)


def switch(
    id: str,
    label: str,
    box: Box,
    on: bool,
    press: Press,
    *,
    commands: tuple[Command, ...] = (),
    colour: str = theme.GOLD,
) -> Control:
    """A switch at the right of the box, with its label at the left."""

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        t = canvas.ease(("switch", id), on, 0.18)
        track = Box(box.right - 66, box.cy - 15, 56, 30)
        canvas.panel(box, theme.TINT, 10, opacity=state.hover)
        canvas.text(label, (box.x + 12, box.cy), theme.LABEL)
        canvas.panel(track, theme.LINE, 15)
        canvas.panel(track, colour, 15, opacity=t)
        knob = mix(track.x + 15, track.right - 15, t), track.cy
        canvas.dot(knob, 11.5, theme.INK if t > 0.5 else theme.IVORY)
        canvas.sign("tick", knob, 12, colour, opacity=clamp(2 * t - 1))

    return Control(id, box, press, look, commands, radius=10, label=label, value="on" if on else "off")


def choice(
    id: str,
    box: Box,
    options: Mapping[str, Option],
    chosen: Option,
    pick: Callable[[Option], object],
    *,
    style: Style = theme.LABEL,
    fitted: bool = False,
    about: str = "",
) -> list[Control]:
    """A row of options, one of them chosen. Each is a control, named by what the row is `about`.

    `fitted` sizes them by their labels.
    """
    radius = min(12, box.h / 2.6)

    def option(place: int, label: str, value: Option, cell: Box) -> Control:
        def look(canvas: Canvas, control: Control, state: ControlState) -> None:
            if cell.x == box.x:
                canvas.panel(box, theme.DARKEST, radius, theme.LINE)
            lit = canvas.ease(("choice", id, place), value == chosen)
            canvas.panel(cell.inset(3), theme.TINT_BRIGHT, radius - 3, opacity=state.hover)
            canvas.panel(cell.inset(3), theme.IVORY, radius - 3, opacity=lit)
            ink = theme.INK if lit > 0.5 else theme.ASLEEP if control.why_not else theme.SOFT
            canvas.text(label, cell.centre, style, ink, Align.CENTRE, cell.w - 12)

        name = f"{about}: {label}" if about else label
        return Control(
            f"{id} {place}",
            cell,
            lambda: pick(value),
            look,
            radius=radius,
            label=label,
            name=name,
            value="chosen" if value == chosen else "",
        )

    cells = box.columns(len(options))
    if fitted:
        edges = list(accumulate((len(label) + 4 for label in options), initial=0))
        unit = box.w / edges[-1]
        cells = [box._replace(x=box.x + a * unit, w=(b - a) * unit) for a, b in pairwise(edges)]
    return [option(place, *labelled, cells[place]) for place, labelled in enumerate(options.items())]


def stepper(
    id: str,
    name: str,
    box: Box,
    value: str,
    less: Press | None,
    more: Press | None,
    press: Press,
    signs: tuple[str, str] = ("minus", "plus"),
) -> list[Control]:
    """A value between two small buttons. One with no press sleeps."""
    left, field, right = split_across(box, box.h, REST, box.h, gap=4)

    def look(sign: str | None, canvas: Canvas, control: Control, state: ControlState) -> None:
        if sign:
            draw_button(canvas, control.box, "", "", None if control.why_not else Tone.PLAIN, state)
            canvas.sign(sign, control.box.centre, 16, theme.ASLEEP if control.why_not else theme.IVORY)
        else:
            canvas.panel(field, theme.DARKEST, 12, theme.GOLD if state.hover else theme.LINE)
            canvas.name(value, field.centre, theme.HEADING, align=Align.CENTRE, space=field.w - 16)

    def end(way: str, cell: Box, sign: str, go: Press | None) -> Control:
        why_not = None if go else "Press the figure to type one"
        return Control(
            f"{id} {way}",
            cell,
            go or press,
            partial(look, sign),
            why_not=why_not,
            radius=12,
            name=f"{name}: {way}",
            value=f"now {value}",
        )

    middle = Control(id, field, press, partial(look, None), radius=12, label=value, name=f"{name}: {value}")
    return [end("down", left, signs[0], less), middle, end("up", right, signs[1], more)]


def slider(id: str, name: str, box: Box, share: float, slide: Callable[[float], object]) -> Control:
    """A control that sets a share from 0 to 1, in twentieths."""
    track = Box(box.x + 14, box.cy - 4, box.w - 28, 8)

    def slide_to(wanted: float) -> None:
        wanted = round(clamp(wanted) * 20) / 20
        if wanted != share:
            slide(wanted)

    def look(canvas: Canvas, control: Control, state: ControlState) -> None:
        meter(canvas, track, share, theme.GOLD)
        knob = track.x + track.w * share, track.cy
        canvas.panel(Box.around(knob, 38, 38), theme.TINT_BRIGHT, 19, opacity=state.hover)
        canvas.dot(knob, 12, theme.IVORY)

    return Control(
        id,
        box,
        lambda: None,
        look,
        radius=10,
        sound=None,
        drag=lambda at: slide_to((at[0] - track.x) / track.w),
        nudge=lambda way: slide_to(share + way / 10),
        name=name,
        value=f"{share:.0%}",
    )


def meter(canvas: Canvas, box: Box, share: float, colour: str = theme.BRASS) -> None:
    canvas.panel(box, theme.LINE, box.h / 2)
    if share > 0:
        canvas.panel(box._replace(w=max(box.h, box.w * clamp(share))), colour, box.h / 2)


def pill(
    canvas: Canvas,
    text: str,
    centre: Point,
    style: Style = theme.HEADING,
    ink: str = theme.IVORY,
    fill: str = theme.PLAQUE,
    edge: str | None = theme.TRIM,
) -> Box:
    box = Box.around(centre, pill_width(canvas, text, style), style.size + 13)
    canvas.panel(box, fill, box.h / 2, edge)
    canvas.text(text, centre, style, ink, Align.CENTRE)
    return box


def pill_width(canvas: Canvas, text: str, style: Style = theme.HEADING) -> float:
    return max(style.size * 2.4, canvas.measure(text, style) + style.size * 1.3)


def draw_line(
    canvas: Canvas, text: str, box: Box, style: Style, colour: str = theme.IVORY, align: Align = Align.CENTRE
) -> float:
    """One line of text, shrunk to fit the box. Returns its width."""
    x = {Align.LEFT: box.x, Align.CENTRE: box.cx, Align.RIGHT: box.right}[align]
    return canvas.text(text, (x, box.cy), style, colour, align, box.w)
