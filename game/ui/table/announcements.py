"""The band of felt between the two sides: the printed rules, or else lettering for what has just happened."""

from enum import Enum, auto
from typing import NamedTuple

from game.formatting import write_chips
from game.rules import events as ev
from game.rules.payouts import STARTING_BANK, Outcome
from game.rules.view import Hand, Phase, View
from game.ui import theme
from game.ui.art import lettering, results
from game.ui.canvas import Canvas
from game.ui.motion import ease_out, overshoot, part
from game.ui.table.layout import TableLayout, layout_for
from game.ui.table.playback import RESULT_LINGERS, Moment
from game.ui.table.room import draw_motto
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align, Style

RAYS_RADIUS = 400
_REFILL_PASSED = 0.66  # of a refill: its chips have crossed the band, so the words can come
_COUNTS = {5: "Five", 6: "Six", 7: "Seven", 8: "Eight"}


class Voice(Enum):
    GRAND = auto()
    FLOURISH = auto()
    WIN = auto()
    CALM = auto()
    LOSS = auto()


_LETTERING: dict[Voice, tuple[Style, lettering.Finish]] = {
    Voice.GRAND: (theme.DISPLAY.at(108), lettering.GOLD),
    Voice.FLOURISH: (theme.DISPLAY.at(76), lettering.GOLD),
    Voice.WIN: (theme.DISPLAY, lettering.MINT),
    Voice.CALM: (theme.HEADLINE, lettering.PEARL),
    Voice.LOSS: (theme.HEADLINE, lettering.PEWTER),
}


class Announcement(NamedTuple):
    words: str
    voice: Voice = Voice.CALM
    small: str = ""

    @property
    def lettering(self) -> tuple[str, Style, lettering.Finish]:
        return self.words, *_LETTERING[self.voice]


def announcement_for(result: View) -> Announcement | None:
    """Chosen by the whole round's result, so one fine hand in a losing round gets no gold."""
    hands, net = result.hands, result.net
    if net > 0 and hands[0].outcome is Outcome.BLACKJACK:
        return Announcement("Blackjack", Voice.GRAND)
    if result.dealer_blackjack and not hands[0].blackjack:
        return Announcement(
            "The dealer has blackjack",
            Voice.LOSS if net else Voice.CALM,
            "" if net else "Your insurance covers it",
        )
    if net > 0 and (flourish := _flourish(hands)):
        return Announcement(flourish, Voice.FLOURISH)
    amount = f" {write_chips(abs(net))}" if len(hands) > 1 or result.insurance else ""
    if net > 0:
        return Announcement(f"You win{amount}", Voice.WIN)
    if not net:
        return Announcement("You break even" if amount else "Push")
    if amount:
        return Announcement(f"You lose{amount}", Voice.LOSS)
    return None if hands[0].bust else Announcement("Dealer wins", Voice.LOSS)


def _flourish(hands: tuple[Hand, ...]) -> str | None:
    standing = [hand for hand in hands if not hand.bust]
    if any([card.rank for card in hand.cards] == ["7"] * 3 for hand in standing):
        return "Three sevens!"
    if len(hands) > 1 and all(hand.net > 0 for hand in hands):
        return "A clean sweep!"
    longest = max((len(hand.cards) for hand in standing), default=0)
    return f"{_COUNTS.get(longest, longest)} cards!" if longest >= min(_COUNTS) else None


def insurance_question(view: View) -> Announcement:
    return Announcement(
        "Insurance?",
        small=f"A side bet of {write_chips(view.hand.bet / 2)}. It pays 2 to 1 if the dealer has blackjack.",
    )


def _current(moment: Moment) -> tuple[Announcement | None, float]:
    """The announcement to show now, and how many seconds it has been showing."""
    view, result = moment.before, moment.result
    if isinstance(moment.event, ev.Shuffled):
        return Announcement("Shuffling", small="All six decks go back into the shoe"), 2 * min(
            moment.t, 1 - moment.t
        )
    if view.refill or moment.after.refill:
        small = f"Your bank goes back to {write_chips(STARTING_BANK)} play chips"
        return Announcement("A free refill", small=small), 1 if view.refill else moment.t - _REFILL_PASSED
    if view.phase is Phase.INSURANCE and moment.event is None:
        return insurance_question(view), 1
    return result and announcement_for(result), moment.result_age


def draw_behind_cards(canvas: Canvas, layout: TableLayout, moment: Moment) -> None:
    """The printed rules, which make way for lettering, and a win's rays and sparks."""
    shown, age = _current(moment)
    draw_motto(canvas, moment.after.rules, 1 - part(age, 0, 0.12) * _staying(moment) if shown else 1)
    t = age / RESULT_LINGERS
    if shown is None or shown.voice in (Voice.CALM, Voice.LOSS) or canvas.reduced_motion or t >= 1:
        return
    centre = layout.cx, layout.player_y - 40
    if shown.voice is Voice.GRAND:
        # Its opacity moves in steps, so that most frames leave this large picture alone.
        light = round(8 * part(t, 0, 0.08) * (1 - part(t, 0.55, 1))) / 8
        canvas.put(canvas.picture(results.rays, RAYS_RADIUS), centre, light)
    if shown.voice is Voice.WIN:
        draw_sparks(canvas, layout.band, part(t, 0, 0.6), 260, 0.2, 10)
    else:
        draw_sparks(canvas, centre, t, 470, 0.42, 22)


def draw_announcement_of(canvas: Canvas, moment: Moment) -> None:
    shown, age = _current(moment)
    if shown:
        with canvas.faded(_staying(moment)):
            draw_announcement(canvas, shown, age)


def _staying(moment: Moment) -> float:
    return 1 - part(moment.t, 0, 0.3) if isinstance(moment.event, ev.Cleared) else 1


def draw_announcement(canvas: Canvas, shown: Announcement, age: float = 1) -> None:
    x, y = layout_for(canvas.box).band
    picture, t = canvas.picture(lettering.gilded, *shown.lettering), part(age, 0, 0.34)
    at, opacity = (x, y - 16 * bool(shown.small) - 8 * (shown.voice is Voice.GRAND)), part(t, 0, 0.4)
    if canvas.reduced_motion or t == 1 or shown.voice is Voice.CALM:
        canvas.put(picture, at, opacity)
    elif shown.voice is Voice.LOSS:
        canvas.put(picture, (x, at[1] - 12 * (1 - ease_out(t))), opacity)
    else:
        zoom = 0.4 + 0.6 * overshoot(t)
        canvas.put_moving(picture, at, (zoom, zoom), opacity=opacity)
    with canvas.faded(opacity):
        canvas.text(shown.small, (x, y + 30), theme.LABEL, theme.WHITE, Align.CENTRE)
