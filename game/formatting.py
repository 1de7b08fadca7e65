"""A count with its noun, as in "1 round" and "1,204 rounds"."""


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
