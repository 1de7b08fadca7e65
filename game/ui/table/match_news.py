"""A match's moments, on a ribbon that unrolls across the band."""

from typing import NamedTuple

from game.arcade.matches import news
from game.arcade.matches.match import Match
from game.arcade.matches.standings import place_of
from game.arcade.rivals import name_of
from game.formatting import ordinal, write_chips
from game.rules.events import Event
from game.rules.view import YOU
from game.ui import theme
from game.ui.art import lettering
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import ease_out, part
from game.ui.table.layout import FullLayout
from game.ui.table.playback import Moment
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align

_RIBBON = 496, 88


class Headline(NamedTuple):
    words: str
    small: str
    cheering: bool = False


def headline_for(event: Event | None, match: Match, round: int) -> Headline | None:
    form = match.fixture.form
    if isinstance(event, news.CutIsDue):
        if round == form.rounds:
            return Headline("Last round", f"The most chips wins the {form.name}")
        return Headline("Knockout round", "The smallest stack leaves after this")
    if not isinstance(event, news.TookTheLead | news.WonTheMatch | news.WentOut):
        return None
    standings, name, yours = match.standings[round], name_of(event.owner), event.owner == YOU
    first, second, *_ = standings
    if isinstance(event, news.WentOut):
        place = ordinal(place_of(event.owner, standings))
        return Headline("You are out" if yours else f"{name} is out", f"In {place} place")
    gap, other = first.chips - second.chips, "you" if second.owner == YOU else name_of(second.owner)
    small = f"{write_chips(gap)} ahead of {other}" if gap else f"Level with {other}, and ahead a round ago"
    if isinstance(event, news.TookTheLead):
        return Headline("You take the lead!" if yours else f"{name} takes the lead", small, yours)
    return Headline(f"You win the {form.name}!" if yours else f"{name} wins the {form.name}", small, yours)


def draw_news(canvas: Canvas, layout: FullLayout, moment: Moment, match: Match, round: int) -> None:
    if (headline := headline_for(moment.event, match, round)) is None:
        return
    t, box, moving = moment.t, Box.around(layout.band, *_RIBBON), not canvas.reduced_motion
    unrolled = ease_out(part(t, 0, 0.16)) if moving else 1
    if headline.cheering and moving:
        draw_sparks(canvas, box.centre, part(t, 0.05, 0.8), 0.7 * box.w, squash=0.34, count=24)
    with (
        canvas.faded(1 - part(t, 0.9, 1)),
        canvas.clipped(Box.around(box.centre, box.w * unrolled + 2, box.h + 2)),
    ):
        top, foot = (theme.CHERRY_DARK, theme.WINE) if headline.cheering else (theme.PANEL, theme.DARKEST)
        canvas.panel(box, top, 14, theme.GOLD if headline.cheering else theme.BRASS, to=foot, thick=2)
        finish = lettering.GOLD if headline.cheering else lettering.PEARL
        canvas.put(
            canvas.picture(lettering.gilded, headline.words, theme.HEADLINE.at(40), finish),
            (box.cx, box.cy - 15),
        )
        canvas.text(headline.small, (box.cx, box.cy + 27), theme.LABEL, align=Align.CENTRE)
