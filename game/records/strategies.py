"""The strategies of the player's own tables, kept so that each is derived once."""

from contextlib import suppress
from zlib import crc32

from game.coach.strategy import from_json, known_strategy, remember, strategy_for, to_json
from game.records.storage.schema import Save, Statement, insert
from game.rules.house_rules import Rules
from game.rules.rooms import CUSTOM, room_of


def save_strategy(rules: Rules) -> list[Statement]:
    if room_of(rules).id != CUSTOM:
        return []
    text = to_json(strategy_for(rules))
    return [insert("strategies", "REPLACE", rules=rules.key, strategy=text, checksum=crc32(text.encode()))]


def load_strategy(db: Save, rules: Rules) -> bool:
    """False if it has to be derived: it was never kept, or it has been altered."""
    if room_of(rules).id != CUSTOM:
        return True
    for text, checksum in db.rows(
        "SELECT strategy, checksum FROM strategies WHERE rules = :key", key=rules.key
    ):
        if isinstance(text, str) and crc32(text.encode()) == checksum:
            with suppress(ValueError):
                remember(from_json(text))
    return known_strategy(rules) is not None
