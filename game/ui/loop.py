"""The fixed-timestep loop. `frame` takes the input and the elapsed time, so tests need no clock."""

import gc
import math
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext

import pygame
from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.input import Input
from game.ui.keys import is_mac_full_screen, key_of
from game.ui.notices import Notices
from game.ui.picture_cache import OutOfTime
from game.ui.scene import Stack
from game.ui.scene_drawing import draw_scene, point_at
from game.ui.sound import Sound
from game.ui.window import Window

STEP = 1 / 60
LONGEST_FRAME = 0.1  # a stall, such as dragging the window, does not fast-forward the game
_IDLE_REST = 1 / 20
_ATTENTIVE_FOR = 1.0  # after any input, look for more at the full rate
_GARBAGE_DUE = 700  # new objects; Python would collect them in the middle of a frame
_CARD_SECONDS = 0.006  # about as long as one takes to paint
_RESIZE_SETTLES = 0.12
_CROSS_FADE = 0.16
_FADE_WHILE_PAINTING = 0.25  # the fade waits here until the new screen is whole


class Loop:
    def __init__(self, window: Window, sound: Sound) -> None:
        self.window = window
        self.stack = Stack()
        self.notices = Notices()
        self.canvas = Canvas(window.pixels)
        self.shortcuts: dict[int, Callable[[], object]] = {}  # keys that work on every screen
        self.between_frames: Callable[[], object] = lambda: None
        self.running = True
        self.painting_time = math.inf  # seconds of each frame that a screen may take while it fades in
        self.painting = False  # a new screen is not yet whole
        self.setting_off = False  # this frame's input began a move, to which no earlier time belongs
        self.now = 0.0  # seconds of game time, between steps too
        self.lag = 0.0  # how far `now` is past the last step
        self._began = 0.0  # the latest frame, by the real clock
        self._late = 0.0  # how long after it was due
        self._sound = sound
        self._mouse: Point | None = None
        self._mouse_moved = False  # since the last frame
        self._input = Input(sound.play)
        self._last_input = -_ATTENTIVE_FOR
        self._resizing: tuple[Surface, tuple[int, int], float] | None = None
        self._fading: tuple[Surface, float] | None = None

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> bool:
        """Take input, step the top scene and draw. True if the window changed."""
        self._began, self.setting_off = time.perf_counter(), False
        deadline = self._began + self.painting_time
        for event in events:
            self._handle(event)
        elapsed = min(max(elapsed, 0.0), LONGEST_FRAME)
        self.now += elapsed
        self.lag = 0.0 if self.setting_off else self.lag + elapsed
        while self.lag >= STEP:
            self.lag -= STEP
            self.stack.top.step(STEP)
        due = self.now >= self.canvas.next_frame or self.stack.turned
        if self.stack.turned and not self.painting and time.perf_counter() > deadline:
            self.painting = True
            return False  # making the screen took this frame's time, so it is drawn in the next
        changed = self._follow_resize() or (self._draw(deadline) if due else [])
        if changed:
            self.window.flip(changed)
        return bool(changed)

    def run(
        self,
        frame: Callable[[Iterable[pygame.Event], float], object],
        guard: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        """Feed `frame` real input and time until the game quits. Sleeping costs less than `event.wait`."""
        gc.set_threshold(10 * _GARBAGE_DUE)
        last = due = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            # A late wake-up shortens the next rest, but whole frames that were missed are not made up.
            self._late = now - due if now - due < STEP else 0.0
            with guard():
                frame(pygame.event.get(), now - last)
                self.use_spare_time()
            last, due = now, now - self._late + self.rest
            time.sleep(max(0.0, due - time.perf_counter()))

    def use_spare_time(self) -> None:
        """Between frames, do what would have held one up."""
        self.canvas.use_spare_time()
        self.between_frames()
        if self.canvas.may_wait and not self._fading:
            spare = self._began - self._late + self.rest - time.perf_counter()
            self.canvas.pictures.assistant.work_for(max(spare - _CARD_SECONDS, _CARD_SECONDS / 2))
        young, middling, old = gc.get_count()
        if young > _GARBAGE_DUE:
            gc.collect(2 if old > 10 else 1 if middling > 3 else 0)

    def redraw(self) -> None:
        self.canvas.next_frame = 0

    def quit(self) -> None:
        self.running = False

    @property
    def rest(self) -> float:
        """How long until the next frame is due."""
        if self.painting:
            return 0
        if self._resizing or self.now - self._last_input < _ATTENTIVE_FOR:
            return STEP
        return min(_IDLE_REST, max(STEP, self.canvas.next_frame - self.now))

    def _handle(self, event: pygame.Event) -> None:
        self._last_input = self.now
        self.redraw()
        scene, window = self.stack.top, self.canvas.box
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                self._mouse_moved = True
                self._input.move(scene, window, self._point(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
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
            case pygame.KEYDOWN if (key := key_of(event)) is not None:
                used = self._input.key(scene, window, key, bool(event.mod & pygame.KMOD_SHIFT), self.now)
                if not used and key in self.shortcuts:
                    self.shortcuts[key]()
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
        reduced_motion, outfit = self.canvas.reduced_motion, self.canvas.pictures.outfit
        self._resizing = self._fading = None
        self.canvas = Canvas(self.window.pixels)
        self.canvas.reduced_motion = reduced_motion
        self.canvas.wear(outfit)
        return []

    def _draw(self, deadline: float) -> list[pygame.Rect]:
        canvas, turned = self.canvas, self.stack.turned
        if turned:
            self.stack.turned = False
            # With an alpha channel it fades through pygame's own blitter, which is quicker than SDL's.
            self._fading = self.window.surface.convert_alpha(), self.now - STEP
            canvas.forget_screen()
            canvas.pictures.assistant.work_for(math.inf)
        canvas.begin(self.now)
        canvas.may_wait = self.painting_time < math.inf
        # A new screen's art is painted over several frames, beneath the old screen as it fades.
        # Even a frame with no time left paints one picture, so the screen always gets further.
        canvas.pictures.seconds_left = max(0.0, deadline - time.perf_counter()) if self._fading else math.inf
        self.painting, self._mouse_moved = not self._draw_scenes(), False
        canvas.pictures.seconds_left = math.inf
        if self._fading:
            old, began = self._fading
            if self.painting:
                began = max(began, self.now - _CROSS_FADE * _FADE_WHILE_PAINTING)
            t = canvas.since(began, _CROSS_FADE)
            canvas.cover(old, (1 - t) ** 2)
            self._fading = (old, began) if t < 1 else None
        self.notices.draw_cheer(canvas, self.stack.top)
        self.notices.draw(canvas, self.stack.top)
        if self.painting and not turned:
            return []  # the click has had its answer, and showing each piece would delay the whole
        return canvas.present(self.window.surface)

    def _draw_scenes(self) -> bool:
        """False if time ran out part of the way through."""
        canvas, under = self.canvas, None
        for scene in self.stack.visible:
            mouse = self._mouse if scene is self.stack.top else None
            under = point_at(scene, scene.controls(canvas.box), mouse, self._mouse_moved)
            scene.refresh(canvas.box)
            try:
                draw_scene(canvas, scene, scene.controls(canvas.box), self._input.has_typed)
            except OutOfTime:
                return False
        self.window.show_hand(under is not None and under.why_not is None)
        return True
