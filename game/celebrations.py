"""Chooses the moment for each trophy's notice."""

from functools import partial

from pygame import Surface

from game.arcade.trophies import FOR_SKILL, HATS, PRIZES, TROPHIES
from game.context import Context
from game.rules.view import Phase
from game.ui.art.trophies import trophy
from game.ui.canvas import Canvas
from game.ui.prize_pictures import prize_picture
from game.ui.trophy_notice import TrophyNotice

_SKILL = {trophy.id for trophy in FOR_SKILL}


def celebrate(context: Context) -> None:
    """Begin the next notice, if one is waiting and nothing is in play."""
    case, loop, playback = context.session.trophies, context.loop, context.playback
    if not case.untold or loop.notices.busy or not playback.only_tidying:
        return
    if context.places_wanted or loop.stack.top.trophy_space(loop.canvas.box) is None:
        return
    waiting = case.untold
    if loop.stack.at_table:
        if playback.shown.phase is not Phase.BETTING:
            return
        match = context.session.matches.table
        if match and match.match.decided:
            return  # the results are about to open, and it would give them away
        if not context.session.settings.coach and _SKILL.intersection(waiting):
            # Nobody grades you with the Coach off. A prize would give the trophy away.
            waiting = [id for id in waiting if id not in _SKILL and id not in PRIZES]
    if waiting:
        id = waiting[0]
        case.tell(id)
        loop.notices.show_trophy(notice_for(id), loop.now)
        loop.redraw()
        context.sound.play("finish")


def notice_for(id: str) -> TrophyNotice:
    if id in PRIZES:
        heading = "New hat" if PRIZES[id] in HATS else "New card back"
        about = "Wear it from the Trophies screen, in the Arcade."
        return TrophyNotice(heading, PRIZES[id].name, about, partial(prize_picture, id))
    won = next(won for won in TROPHIES if won.id == id)
    return TrophyNotice("Trophy won", won.name, won.about, partial(_trophy_picture, id))


def _trophy_picture(id: str, canvas: Canvas, size: float) -> Surface:
    return canvas.picture(trophy, id, size, True)
