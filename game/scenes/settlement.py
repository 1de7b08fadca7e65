"""Settlement: the result is announced, and each bet is paid or collected."""

from game.scenes.shared.table_scene import TableScene


class Settlement(TableScene):
    """The player only watches, so every control sleeps and a press hurries the chips."""
