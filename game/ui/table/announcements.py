"""The band of felt between the two sides: the printed rules, or else lettering for what has just happened."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.spot import spot_of
from game.formatting import in_words, write_chips
from game.rules import events as ev
from game.rules.cards import ACE, TEN
from game.rules.payouts import STARTING_BANK
from game.rules.rooms import room_of
from game.rules.rule_words import decks_in_words
from game.rules.view import Hand, Phase, View
from game.ui import theme
from game.ui.art import lettering, results
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.motion import ease_out, in_steps, overshoot, part
from game.ui.table.event_timing import has_paid_blackjack, on_soft_17
from game.ui.table.layout import FullLayout, TableLayout
from game.ui.table.playback import RESULT_LINGERS, Moment
from game.ui.table.room import draw_motto
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align, Style
from game.ui.widgets import pill

_RAYS_RADIUS = 400
_BAND_WIDTH = 600
_TALLEST_IN_COMPANY = 54  # lettering, at a full table
_REFILL_PASSED = 0.66  # of a refill: its chips have crossed the band, so the words can come


class Voice(Enum):
    GRAND = auto()
    FLOURISH = auto()
    WIN = auto()
    CALM = auto()
    LOSS = auto()


_LETTERING: dict[Voice, tuple[Style, lettering.Finish]] = {
    Voice.GRAND: (theme.DISPLAY.at(96), lettering.GOLD),
    Voice.FLOURISH: (theme.DISPLAY.at(76), lettering.GOLD),
    Voice.WIN: (theme.DISPLAY, lettering.MINT),
    Voice.CALM: (theme.HEADLINE, lettering.PEARL),
    Voice.LOSS: (theme.HEADLINE, lettering.PEWTER),
}


class Announcement(NamedTuple):
    words: str
    voice: Voice = Voice.CALM
    small: str = ""


_SURRENDER = Announcement("Surrender", small="Half your bet comes back")
_SOFT_17 = Announcement("Soft 17", small="At this table the dealer hits it")
_ONE_TO_COME = Announcement("One card to come", small="Only a dealer’s blackjack can tie with yours")
_RUN_DRY = Announcement("The shoe is empty", small="The discards are shuffled, and the round goes on")
_ONE_CARD_EACH = "Split aces get one card each"


def announcement_for(result: View) -> Announcement | None:
    """Chosen by the whole round's result, so one fine hand in a losing round gets no gold."""
    if len(result.hands) == 1 and result.hands[0].surrendered:
        return _SURRENDER
    shown = _by_net_result(result)
    return shown._replace(small=shown.small or _ONE_CARD_EACH) if shown and _split_aces(result) else shown


def _by_net_result(result: View) -> Announcement | None:
    hands, net = result.hands, result.net
    amount = f" {write_chips(abs(net))}" if len(hands) > 1 or result.insurance else ""
    if has_paid_blackjack(result):
        return Announcement("Blackjack", Voice.GRAND, f"You win{amount} in all" if len(hands) > 1 else "")
    if result.dealer_blackjack and not all(hand.blackjack for hand in hands):
        if net >= 0:
            return Announcement("The dealer has blackjack", small="Your insurance covers it")
        if any(hand.from_split for hand in hands):
            small = f"It takes split hands too: you lose{amount}"
        elif any(hand.doubled for hand in hands):
            small = "With no hole card, it takes doubles and splits too"
        else:
            small = f"You lose{amount}" if len(hands) > 1 else ""
        return Announcement("The dealer has blackjack", Voice.LOSS, small)
    if net > 0:
        flourish = _flourish(hands)
        words, voice = (
            _net_in_words(result) if amount else "You win",
            Voice.FLOURISH if flourish else Voice.WIN,
        )
        return Announcement(words, voice, "" if _split_aces(result) else flourish)
    if not net:
        return Announcement(_net_in_words(result) if amount else "Push")
    if amount:
        return Announcement(_net_in_words(result), Voice.LOSS)
    return None if hands[0].bust else Announcement("Dealer wins", Voice.LOSS)


def _flourish(hands: tuple[Hand, ...]) -> str:
    """Small print beneath a win, so that it cannot pass for a bonus or a trophy."""
    won = [hand for hand in hands if hand.net > 0]
    if any([card.rank for card in hand.cards] == ["7"] * 3 for hand in won):
        return "With three sevens"
    if len(won) == len(hands) > 1:
        return "With both hands" if len(hands) == 2 else "With every hand"
    longest = max((len(hand.cards) for hand in won), default=0)
    return f"With {in_words(longest)} cards" if longest >= 5 else ""


def _split_aces(view: View) -> bool:
    return (
        bool(view.hands)
        and view.hand.split_ace
        and view.seat.yours
        and (len(view.yours) == 1 or bool(view.turn))
    )


def insurance_question(view: View) -> Announcement:
    if spot_of(view).even_money:
        sure, hoped = write_chips(view.stake), write_chips(view.stake * 3 / 2)
        return Announcement("Even money?", small=f"Win {sure} for sure, or wait for {hoped} and risk a tie.")
    event = "the dealer has blackjack" if view.rules.hole_card else "the dealer’s next card is a ten"
    side_bet = write_chips(view.stake / 2)
    question = "Insure all your seats?" if len(view.yours) > 1 else "Insurance?"
    return Announcement(question, small=f"A side bet of {side_bet}. It pays 2 to 1 if {event}.")


def _shuffling(before: View, after: View) -> Announcement:
    decks = decks_in_words(after.rules.decks)
    if before.rules != after.rules:
        return Announcement(room_of(after.rules).name, small=f"A fresh shoe of {decks}")
    going = {1: "The whole deck goes", 2: "Both decks go"}.get(after.rules.decks, f"All {decks} go")
    return Announcement("Shuffling", small=f"{going} back into the shoe")


def _rule_at_work(moment: Moment) -> tuple[Announcement, float] | None:
    """A rule that would surprise the player is named while it acts."""
    view, event, t = moment.after, moment.event, moment.t
    passing = 2 * min(t, 1 - t)
    if isinstance(event, ev.Shuffled):
        return _shuffling(moment.before, view), passing
    if isinstance(event, ev.TrayShuffled):
        return _RUN_DRY, passing
    if moment.surrendered and not (view.refill or moment.before.refill):
        return _SURRENDER, t if isinstance(event, ev.Surrendered) else RESULT_LINGERS
    if moment.result:
        return None
    if isinstance(event, ev.DealerDrew) and on_soft_17(moment.before):
        return _SOFT_17, passing
    if _split_aces(view):
        small = (
            "One card each, but another ace may split again" if view.rules.resplit_aces else "One card each"
        )
        first = isinstance(event, ev.Split) and len(view.seat.hands) == 2
        return Announcement("Split aces", small=small), t if first else 1
    waiting = view.phase is Phase.DEALER_TURN and not view.rules.hole_card and len(view.every_hand()) == 1
    if waiting and view.hand.blackjack and view.dealer[0].value in (ACE, TEN):
        return _ONE_TO_COME, t if isinstance(event, ev.DealerTurnStarted) else 1
    return None


def _current(moment: Moment) -> tuple[Announcement | None, float]:
    """The announcement to show now, and how many seconds it has been showing."""
    view, result = moment.before, moment.result
    if rule := _rule_at_work(moment):
        return rule
    if view.refill or moment.after.refill:
        small = f"Your bank goes back to {write_chips(STARTING_BANK)} play chips"
        return Announcement("A free refill", small=small), 1 if view.refill else moment.t - _REFILL_PASSED
    if view.phase is Phase.INSURANCE and view.seat.yours and moment.event is None:
        return insurance_question(view), 1
    return result and announcement_for(result), moment.result_age


def draw_behind_cards(canvas: Canvas, layout: TableLayout, moment: Moment, band_free: float) -> None:
    """The printed rules, which make way for lettering, and a win's rays and sparks."""
    shown, age = _current(moment)
    printed = 1 - part(age, 0, 0.12) * _staying(moment) if shown else 1
    draw_motto(canvas, layout, moment.after.rules, printed * band_free)
    t = age / RESULT_LINGERS
    if shown is None or shown.voice in (Voice.CALM, Voice.LOSS) or canvas.reduced_motion or t >= 1:
        return
    with canvas.faded(_staying(moment)):
        _draw_glitter(canvas, layout, shown.voice, t)


def _draw_glitter(canvas: Canvas, layout: TableLayout, voice: Voice, t: float) -> None:
    centre = layout.cx, layout.player_y - 40
    if voice is Voice.GRAND:
        light = in_steps(part(t, 0.1, 0.18), 3) * in_steps(1 - part(t, 0.55, 1), 6)
        canvas.put(canvas.picture(results.rays, _RAYS_RADIUS), centre, light)
    if voice is Voice.WIN:
        draw_sparks(canvas, layout.band, part(t, 0, 0.6), 260, 0.2, 10)
    else:
        draw_sparks(canvas, centre, t, 470, 0.42, 22)


def draw_announcement_of(canvas: Canvas, layout: TableLayout, moment: Moment, band_free: float) -> None:
    shown, age = _current(moment)
    if not shown:
        return
    with canvas.faded(_staying(moment) * band_free):
        draw_announcement(canvas, layout, shown, age)
    if not isinstance(layout, FullLayout):
        return
    with canvas.faded(_staying(moment) * (1 - band_free) * part(age, 0, 0.2)):
        if moment.result and not moment.after.refill:
            words = _net_in_words(moment.result) if len(moment.result.hands) > 1 else shown.words
            ink = theme.GOLD if shown.voice is Voice.GRAND else theme.net_colour(float(moment.result.net))
            pill(canvas, words, layout.result_on_the_rail, theme.HEADING, ink)
        else:
            pill(canvas, f"{shown.words}  ·  {shown.small}", layout.on_the_rail, theme.CAPTION)


def _net_in_words(result: View) -> str:
    net = result.net
    return f"You {'win' if net > 0 else 'lose'} {write_chips(abs(net))}" if net else "You break even"


def _staying(moment: Moment) -> float:
    return in_steps(1 - part(moment.t, 0, 0.3), 3) if isinstance(moment.event, ev.Cleared) else 1


def draw_announcement(
    canvas: Canvas, layout: TableLayout, shown: Announcement, age: float = 1, at: Point | None = None
) -> None:
    (x, y), (style, finish), t = at or layout.band, _LETTERING[shown.voice], part(age, 0, 0.34)
    if isinstance(layout, FullLayout):
        style = style.at(min(style.size, _TALLEST_IN_COMPANY))
    rise = (16 if style.size <= _TALLEST_IN_COMPANY else 24) if shown.small else 0
    picture = canvas.picture(lettering.gilded, shown.words, style, finish)
    at, opacity = (x, y - rise - (10 if style.size > 90 else 0)), part(t, 0, 0.4)
    if canvas.reduced_motion or t == 1 or shown.voice is Voice.CALM:
        canvas.put(picture, at, opacity)
    elif shown.voice is Voice.LOSS:
        canvas.put(picture, (x, at[1] - 12 * (1 - ease_out(t))), opacity)
    else:
        zoom = 0.4 + 0.6 * overshoot(t)
        canvas.put_moving(picture, at, (zoom, zoom), opacity=opacity)
    with canvas.faded(opacity):
        canvas.text(shown.small, (x, y + 30), theme.LABEL, theme.WHITE, Align.CENTRE, _BAND_WIDTH)
