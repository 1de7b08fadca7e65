"""The menu: settings, the way to every screen, and Quit."""

from collections.abc import Mapping
from functools import partial

import pygame

from game import __version__
from game.context import Context, Place
from game.desktop import desktop_entry
from game.records.settings import OddsShown, Speed
from game.screens.shared.dialog import DialogButton, OverlayDialog
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.keys import FULL_SCREEN, key_name
from game.ui.scene import Control, Scene
from game.ui.table.rail import COACH_STYLES
from game.ui.theme import Align
from game.ui.widgets import Tone, button, choice, link, slider, switch

_PLACES = {
    Place.CHART: "Chart",
    Place.PRACTICE: "Practice",
    Place.PROGRESS: "Progress",
    Place.HISTORY: "History",
    Place.HELP: "Help",
    Place.BACKUPS: "Backups",
}
_LABELS = {
    "volume": "Volume",
    "muted": "Mute",
    "speed": "Speed",
    "reduced_motion": "Reduced motion",
    "full_screen": "Full screen",
    "coach": "Coach",
    "coach_style": "Coaching",
    "odds": "Odds",
}
_KEYS = {"muted": pygame.K_m, "full_screen": FULL_SCREEN, "coach": pygame.K_c}
_SWITCHES = ("muted", "reduced_motion", "full_screen", "coach")
_CHOICES: dict[str, Mapping[str, object]] = {
    "speed": {"Relaxed": Speed.RELAXED, "Normal": Speed.NORMAL, "Fast": Speed.FAST},
    "coach_style": COACH_STYLES,
    "odds": {
        "Fresh shoe": OddsShown.FRESH_SHOE,
        "This shoe": OddsShown.THIS_SHOE,
        "Hidden": OddsShown.HIDDEN,
    },
}
_EXPLAINED = {
    OddsShown.FRESH_SHOE: "The Coach’s odds are for your cards from a full shoe, as basic strategy is.",
    OddsShown.THIS_SHOE: "The Coach’s odds allow for every card seen since the shuffle.",
    OddsShown.HIDDEN: "The Coach gives the play and the reason, without numbers.",
}


class MenuScreen(Scene):
    covers_all = False

    def __init__(self, context: Context) -> None:
        self.context = context

    def _box(self, window: Box) -> Box:
        return Box.around(window.centre, 1080, 700)

    def _columns(self, window: Box) -> tuple[Box, dict[str, Box]]:
        places, settings = self._box(window).inset(40, 36).split_top(84)[1].split_left(310, 68)
        return places, dict(zip(_LABELS, settings.split_top(464)[0].rows(len(_LABELS), 10), strict=True))

    def controls(self, window: Box) -> list[Control]:
        context = self.context
        places, rows = self._columns(window)
        resume, rest = places.split_top(72, 18)
        cells = rest.split_top(376)[0].rows(len(_PLACES), 10)
        start_over, leave = Box(places.x, places.bottom - 54, places.w, 54).columns(2, 12)
        controls = [
            button(
                "back to the table",
                "Back to the table",
                resume,
                context.stack.pop,
                keys=(pygame.K_ESCAPE,),
                tone=Tone.CHERRY,
            ),
            *(
                button(place.name.lower(), _PLACES[place], cell, partial(self._go, place))
                for place, cell in zip(_PLACES, cells, strict=True)
            ),
            button("start over", "Start over", start_over, self._ask_to_start_over),
            button("quit", "Quit", leave, context.loop.quit),
            *(control for name, row in rows.items() for control in self._setting(name, row)),
        ]
        if desktop_entry.can_add_to_applications_menu():
            box = Box(rows["odds"].right - 290, leave.y + 12, 290, 42)
            controls.append(
                link("add to applications menu", "Add to applications menu", box, self._add_to_applications)
            )
        return controls

    def _setting(self, name: str, row: Box) -> list[Control]:
        context, settings = self.context, self.context.session.settings
        right = row.split_left(220)[1].inset(10, 2)
        if name in _SWITCHES:
            keys = (pygame.K_c,) if name == "coach" else ()
            colour = theme.COACH if name == "coach" else theme.GOLD
            return [
                switch(
                    name,
                    _LABELS[name],
                    row,
                    getattr(settings, name),
                    partial(context.toggle, name),
                    keys=keys,
                    colour=colour,
                )
            ]
        if name in _CHOICES:
            return choice(
                name,
                right,
                _CHOICES[name],
                getattr(settings, name),
                lambda value: context.change(**{name: value}),
            )
        return [slider(name, right, settings.volume / 100, self._set_volume)]

    def _set_volume(self, share: float) -> None:
        self.context.change(volume=round(share * 100), muted=False)
        self.context.sound.play("chip")

    def _go(self, place: Place) -> None:
        self.context.stack.pop()
        self.context.go_to(place)

    def _add_to_applications(self) -> None:
        try:
            desktop_entry.add_to_applications_menu()
        except OSError as error:
            self.context.notify(
                f"Blackjack could not be added to the applications menu: {error.strerror or error}."
            )
        else:
            self.context.notify("Blackjack is now in your applications menu.")

    def _ask_to_start_over(self) -> None:
        context = self.context
        kept = (
            "Your old game is kept in Backups"
            if context.session.save.has_save
            else "This game is not being saved, so no backup is kept"
        )
        text = "You will have 1,000 play chips, a fresh shoe, and no history or practice record. "
        text += f"{kept}, and your settings stay as they are."
        keep = DialogButton("Keep playing", context.stack.pop, (pygame.K_ESCAPE,))
        context.stack.push(
            OverlayDialog(
                "Start over?", text, (keep, DialogButton("Start over", self._start_over, tone=Tone.CHERRY))
            )
        )

    def _start_over(self) -> None:
        self.context.session.start_over()
        self.context.go_to(Place.TABLE)

    def on_press(self, control: Control | None, at: Point) -> bool:
        outside = not self._box(self.context.loop.canvas.box).holds(at)
        if outside:
            self.context.stack.pop()
        return outside

    def draw(self, canvas: Canvas) -> None:
        box, settings = self._box(canvas.box), self.context.session.settings
        places, rows = self._columns(canvas.box)
        canvas.block(canvas.box, theme.SHADE)
        canvas.panel(box, theme.INK, 24, theme.BRASS)
        canvas.put(canvas.picture(shapes.cherries, 56), (places.x + 28, box.y + 62))
        canvas.text("Blackjack", (places.x + 68, box.y + 64), theme.HEADLINE)
        canvas.text("Settings", (rows["volume"].x + 12, box.y + 68), theme.TITLE, theme.GOLD)
        canvas.block(Box(places.right + 38, box.y + 40, 1, box.h - 80), theme.RULE)
        for name, row in rows.items():
            if name not in _SWITCHES:
                canvas.text(_LABELS[name], (row.x + 12, row.cy), theme.LABEL)
            if name in _KEYS:
                canvas.text(
                    key_name(_KEYS[name]), (row.right - 84, row.cy), theme.CAPTION, theme.MUTED, Align.RIGHT
                )
        canvas.text(
            f"{settings.volume}%",
            (rows["volume"].x + 218, rows["volume"].cy),
            theme.CAPTION,
            theme.MUTED,
            Align.RIGHT,
        )
        canvas.block(Box(rows["coach"].x + 12, rows["coach"].y - 5, rows["coach"].w - 22, 1), theme.RULE)
        odds = rows["odds"]
        canvas.text(
            _EXPLAINED[settings.odds],
            (odds.x + 12, odds.bottom + 18),
            theme.SMALL,
            theme.MUTED,
            space=odds.w - 12,
        )
        canvas.text(f"Version {__version__}", (odds.x + 12, places.bottom - 21), theme.SMALL, theme.MUTED)
