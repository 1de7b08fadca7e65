"""The menu: settings, the way to every screen, and Quit."""

from collections.abc import Mapping
from functools import partial

from game import __version__
from game.coach.ramp import ramp_at
from game.context import SPEEDS, Context, Place
from game.desktop import desktop_entry
from game.records.match_table import MatchTable, Stage
from game.records.settings import Counting, OddsShown
from game.screens.menu.layout import GAP, ROW, SWITCH_WIDTH, MenuLayout, name_and_control
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.commands import Command
from game.ui.dialog import DialogButton, OverlayDialog
from game.ui.geometry import Box, Point
from game.ui.scene import Control, Scene
from game.ui.table.coach import COACH_STYLES
from game.ui.theme import Align, Style
from game.ui.widgets import Tone, button, choice, link, slider, switch

_PLACES = {
    Place.TABLES: "Tables",
    Place.CHART: "Chart",
    Place.PRACTICE: "Practice",
    Place.ARCADE: "Arcade",
    Place.PROGRESS: "Progress",
    Place.HISTORY: "History",
    Place.HELP: "Help",
    Place.PLAYERS: "Players",
    Place.BACKUPS: "Backups",
}
_COLUMNS = {
    "Sight and sound": {
        "volume": "Volume",
        "muted": "Mute",
        "speech": "Speech",
        "large_text": "Large text",
        "reduced_motion": "Reduced motion",
        "full_screen": "Full screen",
        "speed": "Speed",
    },
    "Play": {
        "coach": "Coach",
        "coach_style": "Coaching",
        "odds": "Odds",
        "count": "The count",
        "real_table": "As at a real table",
        "clocks": "Clocks",
    },
}
_LABELS = {name: label for column in _COLUMNS.values() for name, label in column.items()}
_COMMANDS = {
    "muted": Command.MUTE,
    "speech": Command.SPEECH,
    "large_text": Command.LARGE_TEXT,
    "full_screen": Command.FULL_SCREEN,
    "coach": Command.COACH,
}
_SWITCHES = (*_COMMANDS, "reduced_motion", "real_table", "clocks")
_NOTES = {"real_table": "Hides the totals", "clocks": "In Practice and the Arcade"}
_CHOICES: dict[str, Mapping[str, object]] = {
    "speed": SPEEDS,
    "count": {"Off": Counting.OFF, "Shown": Counting.SHOWN, "Ask me": Counting.ASKED},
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


def _layout(window: Box) -> MenuLayout:
    return MenuLayout(window, [list(column) for column in _COLUMNS.values()])


class MenuScreen(Scene):
    covers_all = read_whole = False

    def __init__(self, context: Context) -> None:
        self.context = context

    def controls(self, window: Box) -> list[Control]:
        context, layout = self.context, _layout(window)
        cells = layout.places.rows(len(_PLACES), GAP)
        controls = [
            button(
                "back to the table",
                "Back to the table",
                layout.resume,
                context.stack.pop,
                commands=(Command.BACK,),
                tone=Tone.CHERRY,
            ),
            *(
                button(
                    place.name.lower(),
                    _PLACES[place],
                    cell,
                    partial(self._go, place),
                    why_not="A throwaway game has none"
                    if place is Place.PLAYERS and not context.players
                    else None,
                )
                for place, cell in zip(_PLACES, cells, strict=True)
            ),
            self._start_again(layout.start_over),
            button("quit", "Quit", layout.quit, context.loop.quit),
            *(control for name, row in layout.rows.items() for control in self._setting(name, row)),
        ]
        if desktop_entry.can_add_to_applications_menu():
            label = "Add to applications menu"
            controls.append(link("add to applications menu", label, layout.link, self._add_to_applications))
        return controls

    def _start_again(self, box: Box) -> Control:
        """In a match, "Start over" would be taken for the match's, so the game cannot be erased there."""
        if table := self.context.session.matches.table:
            why_not = None if table.match.steps else "The match has not begun"
            why_not = "The match is over" if table.stage is Stage.TOLD else why_not
            return button("give up", "Give up", box, partial(self._ask_to_give_up, table), why_not=why_not)
        return button("start over", "Start over", box, self._ask_to_start_over)

    def _setting(self, name: str, row: Box) -> list[Control]:
        context, settings = self.context, self.context.session.settings
        _, right = name_and_control(row)
        if name in _SWITCHES:
            commands = (Command.COACH,) if name == "coach" else ()
            colour = theme.COACH if name == "coach" else theme.GOLD
            return [
                switch(
                    name,
                    _LABELS[name],
                    row,
                    getattr(settings, name),
                    partial(context.toggle, name),
                    commands=commands,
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
                about=_LABELS[name],
            )
        return [slider(name, _LABELS[name], right, settings.volume / 100, self._set_volume)]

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

    def _ask_to_give_up(self, table: MatchTable) -> None:
        stack = self.context.stack

        def give_up() -> None:
            table.give_up()
            stack.back_to_table()
            self.context.go_to(Place.MATCH_RESULTS)

        text = (
            "You finish behind everyone who is still in, and that is this try’s result.\nTo keep the "
            "match for later, just go to the Arcade."
        )
        keep = DialogButton("Keep playing", stack.pop, (Command.BACK,))
        stack.push(
            OverlayDialog(
                "Give up this match?", text, (keep, DialogButton("Give up", give_up, tone=Tone.CHERRY))
            )
        )

    def _ask_to_start_over(self) -> None:
        context = self.context
        kept = (
            "Your old game is kept in Backups"
            if context.session.save.has_save
            else "This game is not being saved, so no backup is kept"
        )
        cherries, trophies = context.session.matches.tour().all_cherries, len(context.session.trophies.won)
        won = "1 cherry" if cherries == 1 else f"{cherries or 'any'} cherries"
        won += ", 1 trophy" if trophies == 1 else f", {trophies or 'any'} trophies"
        text = (
            f"You lose {won}, your hats and card backs, best scores, bank, history and practice record.\n"
            f"{kept}, and your settings stay."
        )
        keep = DialogButton("Keep playing", context.stack.pop, (Command.BACK,))
        erase = DialogButton("Erase everything", self._start_over, tone=Tone.CHERRY)
        context.stack.push(OverlayDialog("Erase your whole game?", text, (keep, erase)))

    def _start_over(self) -> None:
        self.context.session.start_over()
        self.context.go_to(Place.TABLE)

    def on_press(self, control: Control | None, at: Point) -> bool:
        outside = not _layout(self.context.loop.canvas.box).panel.holds(at)
        if outside:
            self.context.stack.pop()
        return outside

    def _note(self) -> str:
        """On the count if that is on, and otherwise on the odds."""
        session = self.context.session
        counting = session.settings.count is not Counting.OFF
        ramp = session.work_out(ramp_at, session.table.rules) if counting else None
        return ramp.in_words if ramp else _EXPLAINED[session.settings.odds]

    def draw(self, canvas: Canvas) -> None:
        layout, settings = _layout(canvas.box), self.context.session.settings
        canvas.block(canvas.box, theme.SHADE)
        canvas.panel(layout.panel, theme.INK, 2 * GAP, theme.BRASS)
        canvas.put(canvas.picture(shapes.cherries, ROW), layout.logo.centre)
        canvas.text("Blackjack", (layout.name.x, layout.name.cy), theme.HEADLINE)
        canvas.block(layout.divider, theme.RULE)
        canvas.say("Menu. Tab or the arrows move through its places and settings")
        for heading, box in zip(_COLUMNS, layout.headings, strict=True):
            _write(canvas, heading, box, theme.TITLE, theme.GOLD)
        for name, row in layout.rows.items():
            if name not in _SWITCHES:
                _write(canvas, _LABELS[name], row, theme.LABEL, theme.IVORY)
            if note := canvas.key_hint(_COMMANDS[name]) if name in _COMMANDS else _NOTES.get(name):
                _write_beside_control(canvas, note, (row.right - SWITCH_WIDTH, row.cy))
        volume, _ = name_and_control(layout.rows["volume"])
        _write_beside_control(canvas, f"{settings.volume}%", (volume.right + GAP / 2, volume.cy))
        canvas.paragraph(self._note(), layout.notes[1], theme.SMALL, theme.MUTED)
        if (self.focus or "").startswith(("odds", "count")):
            canvas.say(self._note())
        whose = f" · Playing as {name}" if (name := self.context.whose_game) else ""
        _write(canvas, f"Version {__version__}{whose}", layout.version, theme.SMALL, theme.MUTED)


def _write(canvas: Canvas, words: str, row: Box, style: Style, ink: str) -> None:
    """Write a line, indented to line up with the labels that switches draw."""
    canvas.text(words, (row.x + GAP, row.cy), style, ink, space=row.w - GAP)


def _write_beside_control(canvas: Canvas, words: str, right: Point) -> None:
    canvas.text(words, right, theme.CAPTION, theme.MUTED, Align.RIGHT)
