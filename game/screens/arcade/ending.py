"""The end of the Tour: the rooms light up in turn, their cherries are counted, and the Coach cheers."""

import math
from functools import partial

from game.arcade.tour import ALL_CHERRIES
from game.context import Context, Place
from game.rules.rooms import ROOMS
from game.screens.arcade import rooms
from game.screens.arcade.layout import BUTTON, GAP, LINE, EndingLayout
from game.screens.shared.confetti import draw_confetti
from game.ui import page, theme
from game.ui.art import felt, results, shapes
from game.ui.art.coach import Mood
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import Box
from game.ui.motion import between, ease_in_out, overshoot, part
from game.ui.scene import Control, Scene
from game.ui.table.coach_figure import Stance, draw_figure
from game.ui.table.room import look_of
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align
from game.ui.widgets import Tone, button

# Seconds
_FIRST, _EACH, _FLIGHT = 0.5, 0.42, 0.55
_FINALE = _FIRST + _EACH * (len(ROOMS) - 1) + _FLIGHT + 0.25
_PARTY, _HOP = 8.0, 1.6
_UNLIT = 0.22


class TourEndScreen(Scene):
    outlasts_tapping = True

    def __init__(self, context: Context) -> None:
        self.context = context
        self._age = 0.0
        self.catch_up()

    def catch_up(self) -> None:
        self._tour = self.context.session.matches.tour()
        self._won = [rooms.cherries_in(room, self._tour) for room in ROOMS]
        self._missing = ALL_CHERRIES - self._tour.all_cherries

    def step(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        still = self.context.session.settings.reduced_motion
        for place in range(0 if still else len(ROOMS)):
            if before <= _FIRST + place * _EACH < self._age:
                self.context.sound.play("combo", place)
        if before <= (0 if still else _FINALE) < self._age:
            self.context.sound.play("finish")

    def controls(self, window: Box) -> list[Control]:
        context, (left, right) = self.context, EndingLayout(window).buttons
        trophies = partial(context.go_to, Place.TROPHIES)
        controls = [button("trophies", "Trophies and hats", left, trophies, commands=(Command.TROPHIES,))]
        if self._missing:
            match = self._tour.next_match
            label, press = f"Replay {match.title}", partial(context.go_to, match)
            controls.append(button("go on", label, right, press, commands=GO_ON, tone=Tone.CHERRY))
        else:
            table = partial(context.go_to, Place.TABLE)
            controls.append(
                button("go on", "Back to the table", right, table, commands=GO_ON, tone=Tone.CHERRY)
            )
        return [*controls, page.back_link(context.stack.pop)]

    def _time(self, canvas: Canvas) -> float:
        """With reduced motion, it is all over from the start."""
        if canvas.reduced_motion or self._age > _FINALE + _PARTY:
            return _FINALE + _PARTY
        canvas.again()
        return self._age + self.context.loop.lag

    def draw(self, canvas: Canvas) -> None:
        layout, t = EndingLayout(canvas.box), self._time(canvas)
        page.draw_page(canvas, "The Tour")
        self._draw_coach(canvas, layout.coach, t)
        for place, box in enumerate(layout.rooms):
            lit = part(t - _FIRST - place * _EACH, 0, 0.25)
            self._draw_room(canvas, box, place, lit)
        arrived = part(t, _FINALE, _FINALE + 0.5)
        with canvas.faded(1 - part(arrived, 0, 0.3)):
            canvas.text(
                "Eight rooms, twenty-four matches…",
                layout.title.centre,
                theme.HEADLINE,
                theme.SOFT,
                Align.CENTRE,
            )
        with canvas.faded(arrived):
            title = "You finished the Tour!" if self._missing else "A perfect Tour!"
            at = layout.title.moved(0, LINE * (1 - overshoot(arrived))).centre
            canvas.text(title, at, theme.DISPLAY, theme.GOLD, Align.CENTRE, layout.title.w)
            canvas.paragraph(
                self._farewell(), layout.words.inset(2 * GAP, 0), theme.LEAD, theme.SOFT, Align.CENTRE
            )
        self._draw_count(canvas, layout, t)

    def _farewell(self) -> str:
        if not self._missing:
            return "Every room, every match and not one mistake.\nI have nothing left to teach you."
        left = "One cherry is" if self._missing == 1 else f"{self._missing} cherries are"
        return f"Eight rooms, eight sets of rules, and you have played them all.\n{left} still on the tree."

    def _draw_coach(self, canvas: Canvas, box: Box, t: float) -> None:
        party, at = t - _FINALE, box.moved(0, GAP / 2).centre
        canvas.put(canvas.picture(results.rays, round(box.h * 0.78)), at, 0.12 + 0.5 * part(party, 0, 0.4))
        if 0 < party < _PARTY:
            draw_sparks(canvas, at, party % _HOP / _HOP, box.h, squash=0.55, count=22)
        # A fresh hop every so often, until the party is over.
        since = canvas.time - party % _HOP if 0 <= party < _PARTY else -math.inf
        mood = Mood.CHEERING if party >= 0 else Mood.HOLDING_BREATH
        draw_figure(canvas, Stance(at, round(box.h / 124, 1), mood, since, (at[0], canvas.box.h)))

    def _draw_room(self, canvas: Canvas, box: Box, place: int, lit: float) -> None:
        room, (cloth, strip) = ROOMS[place], box.split_top(box.h - LINE - GAP)
        canvas.panel(box, theme.PANEL, page.RADIUS, theme.RULE)
        with canvas.faded(_UNLIT + (1 - _UNLIT) * lit):
            rooms.draw_room_felt(canvas, cloth, room)
            space = rooms.draw_room_name(canvas, cloth, room)
            emblem = canvas.picture(felt.emblem, round(space.h - GAP), look_of(room.rules))
            canvas.put(emblem, space.moved(0, GAP / 4).centre)
        rooms.draw_cherries(
            canvas, strip.centre, [count if lit > 0 else 0 for count in self._won[place]], LINE
        )
        if sum(self._won[place]) * len(ROOMS) == ALL_CHERRIES:
            canvas.panel(box.inset(-2), None, page.RADIUS + 2, theme.GOLD, thick=3, opacity=lit)

    def _draw_count(self, canvas: Canvas, layout: EndingLayout, t: float) -> None:
        """Each cherry flies from its room, and is counted as it lands."""
        x, y = layout.count.centre
        basket, landed = (x - 2.1 * BUTTON, y), 0
        canvas.put(canvas.picture(shapes.cherries, BUTTON + GAP), basket)
        for place, (box, won) in enumerate(zip(layout.rooms, self._won, strict=True)):
            for nth in range(sum(won)):
                flown = part(t - _FIRST - place * _EACH - nth * 0.025, 0, _FLIGHT)
                landed += flown == 1
                if 0 < flown < 1:
                    start = box.cx + (nth - 4) * LINE, box.bottom - LINE
                    at = between(start, basket, ease_in_out(flown), 3 * LINE)
                    canvas.put(canvas.picture(rooms.cherry, 1.5 * LINE, True), at)
        canvas.text(str(landed), (x + GAP / 2, y), theme.LARGE_FIGURE.at(84), align=Align.RIGHT)
        canvas.text(f"of {ALL_CHERRIES}", (x + 1.5 * GAP, y + GAP), theme.FIGURE, theme.GOLD)

    def draw_over(self, canvas: Canvas) -> None:
        draw_confetti(canvas, self._time(canvas) - _FINALE, _PARTY)
