"""The Coach's bubble: "Why?", its pin, and the lines that vary."""

from itertools import pairwise

import pygame
import pytest

from game.coach import advise
from game.coach.advice import advice_for
from game.coach.chart import CELLS, typical_spot
from game.modes import coaching
from game.records.settings import CoachStyle
from game.rules.house_rules import CHERRY
from game.ui import theme
from game.ui.art import lettering
from game.ui.table.layout import layout_for
from game.ui.table.speech_bubble import Speech, draw_bubble

LOW_HAND = "2s 9d 3h Tc 2d 2c"


def coached(sit, cards, folder=None, **settings):
    player = sit(cards, folder=folder)
    player.context.change(coach=True, **settings)
    player.deal(100)
    return player


def why_is_open(player):
    parts = advise(player.session.table.view).reason, "Average chips won on a bet of 100"
    reason, odds = (part in player.words for part in parts)
    assert reason == odds
    return odds


@pytest.mark.parametrize("press", [lambda player: player.click("why"), lambda player: player.key(pygame.K_w)])
def test_why_opens_and_closes(sit, press):
    player = coached(sit, LOW_HAND)
    for is_open in False, True, False:
        assert why_is_open(player) == is_open
        assert player.controls["why"].label == ("Close" if is_open else "Why?")
        press(player)
        player.wait(0.3)


@pytest.mark.parametrize(
    ("clicks", "stays_open"),
    [("Why?", False), ("Why? Pin", True), ("Why? Pin Unpin", False), ("Why? Pin Close", False)],
)
def test_only_a_pin_keeps_it_open_for_the_next_decision_and_after_a_restart(
    sit, tmp_path, clicks, stays_open
):
    player = coached(sit, LOW_HAND, tmp_path)
    for name in clicks.split():
        player.click(name)
    player.play("H")
    assert why_is_open(player) == stays_open
    player.session.close()
    player = sit(folder=tmp_path)
    player.settle()
    assert why_is_open(player) == stays_open


@pytest.mark.parametrize(
    ("cards", "moves", "lines"),
    [
        ("T{0} 9{0} K{0} 8{0}", "S", coaching._WON),
        ("T{0} K{0} 8{0} Q{0}", "S", coaching._LOST),
        ("T{0} K{0} J{0} Q{0}", "S", coaching._LEVEL),
        ("A{0} 9{0} K{0} 8{0}", "", coaching._BLACKJACK.text),
        ("9{0} K{0} 8{0} A{0}", "", coaching._DEALER_BLACKJACK.text),
    ],
    ids=["won", "lost", "push", "blackjack", "dealer's blackjack"],
)
@pytest.mark.parametrize("style", CoachStyle)
def test_the_same_round_again_never_gets_the_same_line(sit, cards, moves, lines, style):
    player, said = sit(" ".join(map(cards.format, "shd"))), []
    player.context.change(coach=True, coach_style=style)
    player.click("Chip 10")
    for _ in range(3):
        player.deal()
        player.play(moves)
        said += [line for line in lines if line in player.words]
    assert len(said) == 3
    assert all(one != following for one, following in pairwise(said))


@pytest.mark.parametrize("moves", ["S", "H"], ids=["right", "wrong"])
def test_with_the_coach_off_no_frame_grades_the_move(sit, moves):
    player, said = sit("Ts 6d Th 7c 5s"), set()
    player.context.change(why_pinned=True)
    player.deal(100)
    player.click({"S": "Stand", "H": "Hit"}[moves])
    for _ in range(60):
        player.frame(elapsed=0.1)
        said |= set(player.words.lower().replace(":", " ").split())
        assert not {"Why?", "Close", "Hint", "Test me"} & set(player.controls)
    assert not said & {"right", "better", "mistake", "average", "played"}
    player.click("Coach")
    player.settle()
    assert ("Right:" if moves == "S" else "Better:") in player.words


def test_every_gist_fits_two_lines_of_the_bubble_without_shrinking(sit):
    player, too_long = sit(size=(960, 540)), []
    canvas = player.loop.canvas
    bubble = layout_for(canvas.box).bubble
    for gist in sorted({advice_for(typical_spot(cell, CHERRY)).gist for cell in CELLS}):
        canvas.begin(0)
        draw_bubble(canvas, bubble, bubble.cx, Speech("", gist), gist, None)
        painted = canvas.pictures.painted_by(lettering.words)
        lines = [painted[picture] for picture, *_ in canvas._stamps if picture in painted]
        assert " ".join(words for words, *_ in lines).split() == gist.split()
        if len(lines) > 2 or any(style != theme.BODY for _, style, *_ in lines):
            too_long.append(gist)
    assert too_long == []


def test_escape_closes_why_before_it_opens_the_menu(sit):
    player = sit("Ts 9d 6h 8c")
    player.context.change(coach=True)
    player.deal(25)
    player.click("Why?")
    player.key(pygame.K_ESCAPE)
    assert (player.loop.stack.at_table, "Why?" in player.controls) == (True, True)
    player.key(pygame.K_ESCAPE)
    assert not player.loop.stack.at_table
