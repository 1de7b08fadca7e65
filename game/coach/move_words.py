"""The moves in a sentence."""

from game.rules.moves import Action

DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}


def verb(action: Action) -> str:
    """The move as it goes before a hand: "Stand on", "Split"."""
    return "Stand on" if action is Action.STAND else action.name.capitalize()
