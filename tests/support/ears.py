"""Takes the voice's place, and keeps what it would say."""


class Ears:
    def __init__(self, complain):
        self.said = []  # the words, and whether they interrupted
        self._heard = 0

    def start(self):
        pass

    def say(self, words, interrupt):
        self.said.append((words, interrupt))

    def hear(self):
        """All that has been said since it was last asked."""
        new, self._heard = self.said[self._heard :], len(self.said)
        return " ".join(words for words, _ in new)


def listen(player):
    """Switch Speech on."""
    player.context.change(speech=True)
    player.loop.redraw()
    player.wait(0.7)
    return player.loop.narrator.voice
