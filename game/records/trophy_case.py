"""The trophies that have been won."""

from game.records.storage.store import Store


class TrophyCase:
    def __init__(self, save: Store) -> None:
        self.won: dict[str, float] = dict(save.read(lambda db: db.execute("SELECT id, time FROM trophies")))
