"""What the voice says, and when. It goes by what was drawn, so it cannot tell what the screen hides."""

from collections import Counter
from collections.abc import Iterator

from game.formatting import as_sentences
from game.ui.canvas import Canvas, Passage
from game.ui.scene import Scene
from game.ui.voice import Voice

_SETTLES = 0.15  # seconds for which words must stand, so that a figure is not read as it counts up


class Narrator:
    def __init__(self, voice: Voice) -> None:
        self.voice, self.on = voice, False
        self._scene: Scene | None = None
        self._since: dict[Passage, float] = {}  # what is on screen, and from when
        self._read: set[Passage] = set()
        self._interrupt = False

    def switch(self, on: bool) -> None:
        if on == self.on:
            return
        if on:
            self.voice.start()
        self.voice.say("Speech on. Tab moves, Enter presses, and V repeats." if on else "Speech off.", True)
        self.on, self._since, self._read, self._interrupt = on, {}, set(), False

    def say(self, words: str) -> None:
        if self.on and words:
            self.voice.say(words, self._interrupt)
            self._interrupt = False

    def hear_a_press(self) -> None:
        """Whatever it brings cuts short what was being said."""
        self._interrupt = True

    def see(self, scene: Scene, canvas: Canvas, focused: str | None, now: float) -> None:
        """A frame has been drawn."""
        before, self._scene = self._scene, scene
        if before and (before.family or before) != (scene.family or scene):
            self._since, self._read = {}, set()
        page = list(_numbered(canvas.written)) if scene.read_whole else []
        focus = [Passage(focused, scene.focus)] if focused else []
        # A screen opens with its title, and after that the focus comes before what moving it has changed.
        shown = [*focus, *page, *canvas.passages] if self._read else [*page, *canvas.passages, *focus]
        self._since = {passage: self._since.get(passage, now) for passage in shown}
        self._read &= set(shown)

    def speak(self, now: float) -> None:
        """Read what is new, in one breath."""
        settled = [passage for passage, since in self._since.items() if now - since >= _SETTLES]
        self.say(as_sentences(passage.words for passage in settled if passage not in self._read))
        self._read.update(settled)

    def repeat(self, state: str, ways_on: str) -> None:
        rest = (one.words for one in self._since if not one.words.endswith(".") or one.words not in ways_on)
        self.say(as_sentences([state, *rest, ways_on]))
        self._read.update(self._since)


def _numbered(lines: list[str]) -> Iterator[Passage]:
    """So that a figure which stands twice is read twice."""
    seen: Counter[str] = Counter()
    for line in lines:
        seen[line] += 1
        yield Passage(line, seen[line])
