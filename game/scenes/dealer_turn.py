"""The dealer's turn: the hole card is turned, and the dealer draws."""

from game.scenes.shared.table_scene import TableScene


class DealerTurn(TableScene):
    """The player only watches, so every control sleeps and a press hurries the cards."""
