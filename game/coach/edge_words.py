"""The one way that a table's edge is written, so that no two screens disagree."""


def write_edge(edge: float) -> str:
    """An edge without its sign, with a third decimal if two would show nothing: "0.43%", "0.004%"."""
    return f"{abs(edge):.{2 if abs(edge) >= 0.00005 else 3}%}"
