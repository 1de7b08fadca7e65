"""Plays the real game through its loop, with mouse and key events and no clock.

The tests, the screenshots and the benchmark all drive the game with this.
"""

from itertools import count
from pathlib import Path

import pygame

from game.app import App
from game.coach import advise
from game.context import Destination
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.view import Phase
from game.session import Session
from game.ui.art import lettering, results
from game.ui.canvas import Canvas
from game.ui.commands import KEYS, Command
from game.ui.gamepad import SDL_AXES, SDL_BUTTONS
from game.ui.geometry import Point
from game.ui.loop import STEP
from game.ui.scene import Control, Scene
from game.ui.table.rail import MOVES
from support.lazy_drawing import LazyCanvas

BETWEEN_BURSTS = 0.7  # seconds after which the same key or spot is a fresh press
MOVE_KEYS = {action: KEYS[move.command][0] for action, move in MOVES.items()}


def pad_events(button: str) -> list[pygame.Event]:
    """Its press and its release."""
    for axis, ends in SDL_AXES.items():
        if button in ends and button not in SDL_BUTTONS.values():
            values = (-32768, 32767)[ends.index(button)], 0
            return [
                pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
                for value in values
            ]
    [code] = (code for code, name in SDL_BUTTONS.items() if name == button)
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [pygame.Event(kind, instance_id=0, button=code) for kind in kinds]


def lines_on(canvas: Canvas) -> list[str]:
    """The plain lines of text in the last frame."""
    lines = canvas.pictures.painted_by(lettering.words)
    return [str(lines[stamp[0]][0]) for stamp in canvas._stamps if stamp[0] in lines]


class Controls(dict[str, Control]):
    """By label, as a player knows them. One with no label of its own goes by its id, as any may."""

    def __init__(self, controls: list[Control]) -> None:
        labels = [control.label for control in controls]
        self._by_id = {control.id: control for control in controls}
        assert len(self._by_id) == len(controls), "two controls share an id"
        for control in controls:
            own_label = control.label and labels.count(control.label) == 1
            self[control.label if own_label else control.id[0].upper() + control.id[1:]] = control

    def __missing__(self, name: str) -> Control:
        return self._by_id[name[0].lower() + name[1:]]


class Player:
    def __init__(
        self,
        cards: str = "",
        *,
        size: tuple[int, int] | None = (960, 540),
        folder: Path | None = None,
        seed: int = 1,
        rules: Rules = CHERRY,
        session: Session | None = None,
    ) -> None:
        session = session or Session(folder, seed=seed, cards=cards, rules=rules, background=False)
        self.app = App(session, size, seed)
        self.context, self.loop = self.app.context, self.app.loop
        self.frame()

    @property
    def session(self) -> Session:
        return self.app.session

    def close(self) -> None:
        self.app.close()

    # What is on screen

    @property
    def scene(self) -> Scene:
        return self.loop.stack.top

    @property
    def controls(self) -> "Controls":
        return Controls(self.scene.controls(self.loop.canvas.box))

    @property
    def focused(self) -> str | None:
        return next((name for name, control in self.controls.items() if control.id == self.scene.focus), None)

    @property
    def surface(self) -> pygame.Surface:
        """The window's own pixels. In a test they are up to date only when read through here."""
        if isinstance(self.loop.canvas, LazyCanvas):
            self.loop.canvas.catch_up()
        return self.loop.window.surface

    @property
    def picture(self) -> pygame.Surface:
        return self.surface.copy()

    @property
    def lines(self) -> list[str]:
        """All the text in the last frame, in the order it was drawn, with totals, stamps and lettering."""
        canvas = self.loop.canvas
        texts: dict[pygame.Surface, str] = {}
        for painter in lettering.words, lettering.gilded, results.stamp:
            texts |= {picture: str(args[0]) for picture, args in canvas.pictures.painted_by(painter).items()}
        for picture, (*_, number, word) in canvas.pictures.painted_by(results.badge).items():
            texts[picture] = f"{word} {number}".strip()
        return [texts[picture] for picture, *_ in canvas._stamps if picture in texts]

    @property
    def words(self) -> str:
        return " ".join(self.lines)

    def go_to(self, place: Destination) -> None:
        self.context.go_to(place)
        self.app.navigate()

    # Time

    def frame(self, *events: pygame.Event, elapsed: float = STEP) -> None:
        self.app.frame(events, elapsed)

    def wait(self, seconds: float, elapsed: float = 0.1) -> None:
        for left in reversed(range(round(seconds / elapsed))):
            self.pass_time(elapsed, seen=left % 3 == 0)

    def pass_time(self, elapsed: float, seen: bool) -> None:
        """Only the tests' loop knows how to drop a frame."""
        vars(self.loop)["skipping"] = not seen
        self.frame(elapsed=elapsed)
        vars(self.loop)["skipping"] = False

    def settle(self) -> None:
        """Wait for the table's cards to stop, and then long enough that the next click starts a new burst."""
        frames = count()
        while self.context.playback.busy and self.loop.stack.at_table:
            self.pass_time(0.1, seen=next(frames) % 3 == 0)
        self.wait(BETWEEN_BURSTS)

    # The mouse and the keyboard

    def mouse(self, kind: int, target: str | Point, button: int = pygame.BUTTON_LEFT) -> pygame.Event:
        """An event at the middle of a named control, or at a point in layout units."""
        x, y = self.controls[target].box.centre if isinstance(target, str) else target
        box, (w, h) = self.loop.canvas.box, self.loop.window.native.size
        return pygame.Event(kind, pos=(round(x * w / box.w), round(y * h / box.h)), button=button)

    def hover(self, target: str | Point) -> None:
        self.frame(self.mouse(pygame.MOUSEMOTION, target))

    def drag(self, start: str | Point, end: str | Point) -> None:
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
        for event in [self.mouse(kind, place) for kind, place in zip(kinds, (start, end, end), strict=True)]:
            self.frame(event)

    def click(self, target: str | Point) -> None:
        down = self.mouse(pygame.MOUSEBUTTONDOWN, target)
        self.frame(down, elapsed=2 * STEP)
        self.frame(pygame.Event(pygame.MOUSEBUTTONUP, down.dict))

    def click_in_turn(self, *names: str) -> None:
        """With a pause after each, so that none is part of a burst."""
        for name in names:
            self.click(name)
            self.wait(BETWEEN_BURSTS)

    def press_in_turn(self, *keys: int) -> None:
        for key in keys:
            self.key(key)
            self.wait(BETWEEN_BURSTS)

    def wheel(self, notches: int) -> None:
        self.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-notches))

    def key(self, key: int, mod: int = 0) -> None:
        self.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))

    def command(self, command: Command) -> None:
        self.key(KEYS[command][0])

    def pad(self, *buttons: str) -> None:
        """Press a gamepad's buttons in turn, such as "A" or "RS right", with a pause after each."""
        for button in buttons:
            for event in pad_events(button):
                self.frame(event)
            self.wait(0.1 if button in ("Left", "Right", "Up", "Down", "RS right") else BETWEEN_BURSTS)

    def resize(self, size: tuple[int, int]) -> None:
        self.loop.window.native.size = size
        pygame.event.pump()
        self.wait(0.4)

    # Blackjack

    def deal(self, *chips: int) -> None:
        """Add these chips to the bet, and deal."""
        for chip in chips:
            self.click(f"Chip {chip}")
        self.click("Deal")
        self.settle()

    def play(self, moves: str) -> None:
        """Click moves written as "P H S"."""
        for letter in moves.split():
            self.click(f"Move {Action(letter).name.lower()}")
            self.settle()

    def play_by_the_chart(self) -> None:
        while self.session.table.view.phase is not Phase.BETTING:
            self.play(advise(self.session.table.view).action.value)
