"""A saved game, in a few words."""

from game.formatting import counted, write_chips
from game.records.backups import Contents


def learnt(contents: Contents) -> str:
    """What a saved game has learnt: "1,204 decisions · 3 lessons · 1 certificate"."""
    counts = {
        "decision": contents.decisions,
        "lesson": contents.lessons,
        "certificate": contents.certificates,
    }
    return (
        " · ".join(counted(count, thing) for thing, count in counts.items() if count) or "Nothing learnt yet"
    )


def in_brief(contents: Contents) -> str:
    return f"{counted(contents.rounds, 'round')} · {write_chips(contents.bank)} chips · {learnt(contents)}"
