"""The few SVG elements that the art is written in."""

from generate.card_art.pen import Point, finished


def fill(path: str, colour: str) -> str:
    return f'<path d="{finished(path)}" fill="{colour}"/>\n'


def pierced(path: str, colour: str) -> str:
    """A fill in which inner outlines are holes."""
    return f'<path d="{finished(path)}" fill="{colour}" fill-rule="evenodd"/>\n'


def tint(path: str, colour: str, opacity: float) -> str:
    return f'<path d="{finished(path)}" fill="{colour}" opacity="{opacity}"/>\n'


def edged(path: str, colour: str, edge: str, width: float = 1) -> str:
    return f'<path d="{finished(path)}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>\n'


def line(path: str, colour: str, width: float = 1) -> str:
    return edged(path, "none", colour, width)


def group(*parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    steps = f"translate({x:g} {y:g})"
    steps += f" rotate({turn:g})" if turn else ""
    steps += f" scale({scale:g})" if scale != 1 else ""
    return f'<g transform="{steps}">\n{"".join(parts)}</g>\n'


def glow(name: str, centre: Point, radius: float, *stops: tuple[float, str]) -> str:
    """A radial gradient, to be used as the colour `url(#name)`; user space lets it turn with a card."""
    x, y = centre
    colours = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'cx="{x}" cy="{y}" fx="{x}" fy="{y}" r="{radius}">{colours}</radialGradient></defs>\n'
    )


def rounded(x: float, y: float, width: float, height: float, radius: float, colour: str) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" fill="{colour}"/>\n'
    )


def document(width: int, height: int, *parts: str) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{"".join(parts)}</svg>\n'
