"""The left of the results: who won, the cherries as they land, and what the last bet was worth."""

from game.arcade.matches.advice import goal_of
from game.arcade.matches.chances import BetChances
from game.arcade.matches.match import FEWEST_DECISIONS, MOST_CHERRIES, Match
from game.arcade.rivals import name_of
from game.arcade.table_talk import last_word
from game.arcade.tour import tour_step
from game.formatting import counted, ordinal
from game.rules.view import YOU
from game.ui import theme
from game.ui.art import hats, lettering, mode_emblems, shapes
from game.ui.art.fruit import Feeling, fruit
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, split_down
from game.ui.motion import part
from game.ui.table.sparks import draw_sparks
from game.ui.theme import Align
from game.ui.widgets import draw_line

LANDINGS = (0.6, 1.05, 1.5)  # seconds after the screen opens
_FALL, _CHEER, _CHERRY, _WINNER = 0.3, 0.8, 96, 104
SETTLED = LANDINGS[-1] + _CHEER


def draw_headline(
    canvas: Canvas, box: Box, match: Match, again: bool, chances: BetChances | None, age: float
) -> None:
    winner, form = match.standings[-1][0].owner, match.fixture.form
    figure, title, place, quote, _, prize, earned, _, bet = split_down(
        box, 176, 62, 32, 30, REST, 120, 82, REST, 100
    )
    if winner == YOU:
        canvas.put(canvas.picture(mode_emblems.cup, figure.h - 12), figure.centre)
    else:
        canvas.put(canvas.picture(fruit, winner, _WINNER, Feeling.HAPPY), (figure.cx, figure.cy + 20))
        canvas.put(canvas.picture(hats.crown, 76), (figure.cx, figure.cy + 20 - 0.66 * _WINNER))
    words = f"You win the {form.name}!" if winner == YOU else f"{name_of(winner)} wins"
    canvas.put(canvas.picture(lettering.gilded, words, theme.HEADLINE.at(42), lettering.GOLD), title.centre)
    came = (
        f"{'You gave up, and came' if match.gave_up else 'You came'} {ordinal(match.place)} of {form.seats}"
    )
    draw_line(canvas, came, place, theme.LEAD)
    speaker = match.standings[-1][1].owner if winner == YOU else winner
    said = last_word(speaker, won=speaker == winner, turn=len(match.steps))
    draw_line(canvas, f"{name_of(speaker)}: “{said}”", quote, theme.SMALL, theme.MUTED)
    if tour_step(match.fixture) is None:
        draw_line(
            canvas,
            ordinal(match.place),
            prize,
            theme.HUGE_FIGURE,
            theme.GOLD if winner == YOU else theme.IVORY,
        )
        words = "This try is not recorded." if again else "That is your place for the day."
    else:
        _draw_cherries(canvas, prize, match.cherries, age)
        words = _cherries_in_words(match)
    canvas.paragraph(words, earned, theme.BODY, theme.SOFT, Align.CENTRE)
    if match.last_bet and chances:
        position, amount = match.last_bet
        canvas.panel(bet, theme.TILE, 12)
        head, yours, best = bet.inset(16, 10).rows(3)
        draw_line(
            canvas,
            f"Your chance of {goal_of(position)}, in round {position.round}",
            head,
            theme.SMALL,
            theme.MUTED,
        )
        other = "Any other bet" if chances.hopeless else f"The best bet, {chances.best}"
        had = chances.by_bet[amount]
        for row, name, chance, ink in (
            (yours, f"Your bet, {amount}", had, theme.IVORY),
            (best, other, max(had, chances.by_bet[chances.best]), theme.COACH),
        ):
            draw_line(canvas, name, row, theme.LABEL, align=Align.LEFT)
            draw_line(canvas, f"{chance:.0%}", row, theme.STRONG, ink, Align.RIGHT)


def _cherries_in_words(match: Match) -> str:
    for_place = ("No cherry for that place.", "One cherry for second place.", "Two cherries for the win.")
    if match.flawless:
        for_play = "One for playing with no help or mistake."
    elif match.gave_up:
        for_play = "Good play earns one only if you finish."
    elif match.misses:
        for_play = f"{counted(len(match.misses), 'mistake').capitalize()} cost the one for good play."
    elif match.helped:
        for_play = "Good play with no help earns one, win or lose.\nShow me, hints and charts count as help."
    else:
        for_play = f"The one for good play takes {FEWEST_DECISIONS} decisions."
    return f"{for_place[match.cherries_for_place]}\n{for_play}"


def _draw_cherries(canvas: Canvas, box: Box, won: int, age: float) -> None:
    picture = canvas.picture(shapes.cherries, _CHERRY)
    for place, cell in enumerate(box.inset(30, 0).columns(MOST_CHERRIES)):
        at, lands = (cell.cx, cell.cy - 4), LANDINGS[place]
        canvas.dot(at, 0.56 * _CHERRY, theme.WELL, theme.RULE)
        canvas.put(picture, at, 0.1)
        if place < won:
            fall, cheer = part(age, lands - _FALL, lands), part(age, lands, lands + _CHEER)
            with canvas.faded(part(cheer, 0, 0.2)):
                canvas.dot(at, 0.56 * _CHERRY, theme.FELT_DEEP, theme.GOLD)
            draw_sparks(canvas, at, cheer, 1.1 * _CHERRY, squash=1)
            zoom = 2.4 - 1.4 * fall**2
            if 0 < fall < 1:
                canvas.put_moving(picture, at, (zoom, zoom), -30 * (1 - fall), fall)
            else:
                canvas.put(picture, at, fall)
