"""The fixed-timestep loop. `frame` takes the input and the elapsed time, so tests need no clock."""

import time
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

import pygame
from pygame import Surface

from game.formatting import as_sentences
from game.ui import gamepad
from game.ui.canvas import Canvas
from game.ui.caption import draw_caption
from game.ui.commands import Command, commands_of, is_mac_full_screen, key_name
from game.ui.gamepad import Gamepads
from game.ui.geometry import Point
from game.ui.input import Input
from game.ui.narrator import Narrator
from game.ui.notices import Notices
from game.ui.scene import Scene, Stack
from game.ui.scene_drawing import draw_pad_buttons, draw_scene, point_at
from game.ui.sound import Sound
from game.ui.voice import Voice
from game.ui.window import Window

STEP = 1 / 60
LONGEST_FRAME = 0.1  # a stall, such as dragging the window, does not fast-forward the game
_IDLE_REST = 1 / 20
_ATTENTIVE_FOR = 1.0  # after any input, look for more at the full rate
_RESIZE_SETTLES = 0.12
_CROSS_FADE = 0.16
_ALWAYS_OFFERED = Command.GO, Command.INSURE, Command.DECLINE  # by the voice


class Loop:
    def __init__(self, window: Window, sound: Sound) -> None:
        self.window = window
        self.stack = Stack()
        self.notices = Notices()
        self.gamepads = Gamepads()
        self.narrator = Narrator(Voice(self._complain))
        self.canvas = Canvas(window.pixels)
        self.shortcuts: dict[Command, Callable[[], object]] = {}  # these work on every screen
        self.running = True
        self.now = 0.0  # seconds of game time, between steps too
        self.lag = 0.0  # how far `now` is past the last step
        self._sound = sound
        self._mouse: Point | None = None
        self._mouse_moved = False  # since the last frame
        self._by_mouse = True  # it was used last
        self._input = Input(sound.play)
        self._last_input = -_ATTENTIVE_FOR
        self._resizing: tuple[Surface, tuple[int, int], float] | None = None
        self._fading: tuple[Surface, float] | None = None

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> bool:
        """Step the top scene, take input and draw. True if the window changed."""
        elapsed = min(max(elapsed, 0.0), LONGEST_FRAME)
        self.now += elapsed
        self.lag += elapsed
        while self.lag >= STEP:
            self.lag -= STEP
            self.stack.top.step(STEP)
        for event in events:  # after the steps, so that a move gets no head start from the time before it
            if event.type in gamepad.EVENTS:
                self._follow_gamepads(self.gamepads.meanings_of(event, self.now))
            else:
                self._handle(event)
        self._follow_gamepads(self.gamepads.repeated(self.now))
        self.window.take_text(self.stack.top.takes_text)
        due = self.now >= self.canvas.next_frame or self.stack.needs_cross_fade
        changed = self._follow_resize() or (self._draw() if due else [])
        if self.narrator.on:
            self.narrator.speak(self.now)
        if changed:
            self.window.flip(changed)
        return bool(changed)

    def run(
        self,
        frame: Callable[[Iterable[pygame.Event], float], object],
        guard: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        """Feed `frame` real input and time until the game quits. Sleeping costs less than `event.wait`."""
        last = due = time.perf_counter()
        while self.running:
            now, fading = time.perf_counter(), self._fading
            with guard():
                frame(pygame.event.get(), now - last)
            # A late wake-up shortens the next rest, but whole frames that were missed are not made up.
            last, due = now, (due if now - due < STEP else now) + self.rest
            if self._fading and self._fading is not fading:
                last = time.perf_counter()  # painting a new screen takes none of its fade's time
            time.sleep(max(0.0, due - time.perf_counter()))

    def redraw(self) -> None:
        self.canvas.next_frame = 0

    def quit(self) -> None:
        self.running = False

    @property
    def rest(self) -> float:
        """How long until the next frame is due."""
        if self._resizing or self.now - self._last_input < _ATTENTIVE_FOR:
            return STEP
        return min(_IDLE_REST, max(STEP, self.canvas.next_frame - self.now))

    def _complain(self, trouble: str) -> None:
        self.notices.add(trouble)
        self.redraw()

    def _follow_gamepads(self, meanings: Sequence[Command]) -> None:
        """Only a press counts as input, so a drifting stick lets the game rest."""
        if meanings:
            self._last_input, self.canvas.by_gamepad = self.now, True
            self._obey(meanings)
        elif self.canvas.by_gamepad and self.gamepads.all_gone:
            self.canvas.by_gamepad = False
            self.redraw()

    def _obey(self, meanings: Sequence[Command]) -> None:
        self._by_mouse = False
        self.narrator.hear_a_press()
        self.redraw()
        used = self._input.obey(self.stack.top, self.canvas.box, meanings, self.now)
        if not used and meanings[0] in self.shortcuts:
            self.shortcuts[meanings[0]]()
        elif not used and self.narrator.on:
            self.narrator.say(self._ways_on())

    def repeat(self) -> None:
        self.narrator.repeat(self.stack.top.state_in_words(), self._ways_on())

    def _ways_on(self, among: Container[Command] = frozenset(Command)) -> str:
        """The keys or buttons that work now."""
        name_of = gamepad.button_for if self.canvas.by_gamepad else key_name
        awake = (one for one in self.stack.top.controls(self.canvas.box) if one.commands and not one.why_not)
        return as_sentences(
            f"{key} for {one.name}"
            for one in awake
            if one.commands[0] in among and (key := name_of(one.commands[0]))
        )

    def _handle(self, event: pygame.Event) -> None:
        self._last_input = self.now
        self.redraw()
        scene, window = self.stack.top, self.canvas.box
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                self._mouse_moved = self._by_mouse = True
                self._input.move(scene, window, self._point(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.canvas.by_gamepad = False
                self.narrator.hear_a_press()
                if self.notices.dismiss(at := self._point(event.pos)):
                    self._input.click_elsewhere(at, self.now)
                else:
                    self._input.press(scene, window, at, self.now)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._input.right_press(scene, window, self._point(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._mouse_moved = False  # it came to click, and not to ask about what takes that place
                self._input.release(scene, window, self._point(event.pos))
            case pygame.MOUSEWHEEL:
                scene.on_wheel(-event.y, self._mouse)
            case pygame.KEYDOWN if is_mac_full_screen(event) and self.window.filled_by_desktop:
                pass  # SDL's own menu has this key too, and is already leaving the green button's full screen
            case pygame.TEXTINPUT:
                self.narrator.hear_a_press()
                scene.on_text(event.text)
            case pygame.KEYDOWN if commands := commands_of(event, scene.takes_text):
                self.canvas.by_gamepad = False
                self._obey(commands)
            case pygame.WINDOWLEAVE:
                self._mouse = None
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                gained = event.type == pygame.WINDOWFOCUSGAINED
                self._input.window_focus(gained, self.now)
                self.stack.top.on_window_focus(gained)
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self._sound.stop()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.canvas.repaint_all()

    def _point(self, position: Point) -> Point:
        across, down = self.window.to_pixels(position)
        self._mouse = across / self.canvas.scale, down / self.canvas.scale
        return self._mouse

    def _follow_resize(self) -> list[pygame.Rect]:
        """While the size keeps changing, stretch the last frame. Art is rebuilt once it settles."""
        surface = self.window.surface
        if self._resizing is None and self.window.pixels == self.canvas.pixels:
            return []
        still, size, since = self._resizing or (self.canvas.snapshot(), self.canvas.pixels, self.now)
        if surface.size != size:
            since = self.now
        if self.now - since < _RESIZE_SETTLES:
            self._resizing = still, surface.size, since
            pygame.transform.scale(still, surface.size, surface)
            return [surface.get_rect()]
        self._resizing = self._fading = None
        old, self.canvas = self.canvas, Canvas(self.window.pixels)
        self.canvas.take_after(old)
        return []

    def _draw(self) -> list[pygame.Rect]:
        canvas = self.canvas
        if self.stack.needs_cross_fade:
            self.stack.needs_cross_fade = False
            # With an alpha channel it fades through pygame's own blitter, which is quicker than SDL's.
            self._fading = self.window.surface.convert_alpha(), self.now - STEP
            canvas.forget_easing()
            # So that a screen can tell where the pointer began from where it has since moved.
            point_at(self.stack.top, self.stack.top.controls(canvas.box), self._mouse, self._mouse_moved)
        canvas.begin(self.now)
        in_words = self._draw_scenes()
        if self._fading:
            old, began = self._fading
            t = canvas.since(began, _CROSS_FADE)
            canvas.cover(old, (1 - t) ** 2)
            self._fading = self._fading if t < 1 else None
        scene = self.stack.top
        with canvas.spoken():
            self.notices.draw_trophy_notice(canvas, scene)
            self.notices.draw(canvas, scene)
        if self.narrator.on:
            canvas.say(self._ways_on(_ALWAYS_OFFERED))
            self.narrator.see(scene, canvas, in_words.get(scene.focus or ""), self.now)
        if canvas.large_text:
            self._draw_caption(scene, in_words)
        return canvas.present(self.window.surface)

    def _draw_caption(self, scene: Scene, in_words: dict[str, str]) -> None:
        wanted = scene.hover if self._by_mouse and scene.hover else scene.focus
        for control in scene.controls(self.canvas.box):
            if control.id == wanted and wanted in in_words:
                draw_caption(self.canvas, in_words[wanted], control.box)

    def _draw_scenes(self) -> dict[str, str]:
        canvas, under = self.canvas, None
        for scene in self.stack.visible:
            mouse = self._mouse if scene is self.stack.top else None
            scene.refresh(canvas.box)
            controls, hovered = scene.controls(canvas.box), scene.hover
            under = point_at(scene, controls, mouse, self._mouse_moved)
            if scene.hover != hovered:  # a screen may show more about what is pointed at
                scene.refresh(canvas.box)
                controls = scene.controls(canvas.box)
            canvas.forget_words()  # the voice reads only the top scene
            in_words = draw_scene(canvas, scene, controls, self._input.has_typed)
        if canvas.by_gamepad:
            draw_pad_buttons(canvas, self.stack.top, controls)
        self._mouse_moved = False
        self.window.show_hand(under is not None and under.why_not is None)
        return in_words
