"""The dealer's turn, and any rival's: the hole card is turned, and cards are drawn."""

from game.scenes.shared.table_scene import TableScene


class DealerTurn(TableScene):
    """The player only watches, so every control sleeps and a press hurries the cards."""
