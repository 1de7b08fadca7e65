"""Large text is half as large again, and is never shrunk to fit."""

from decimal import Decimal

import pygame
import pytest

from game.coach.advice import advice_for
from game.coach.chart import typical_spot
from game.coach.corrections import correction_for
from game.coach.grading import grade
from game.coach.sentences import rule_for
from game.coach.strategy import chart_move, strategy_for
from game.context import Place
from game.rules.rooms import ROOMS_BY_ID
from game.screens.chart import detail
from game.screens.chart.layout import chart_layout
from game.screens.help.screen import TABS
from game.screens.practice.layout import page_columns
from game.screens.shared import review_rows
from game.screens.shared.miss_list import MissList
from game.ui import theme
from game.ui.art import lettering, results
from game.ui.table.coach_verdicts import verdict_speech
from game.ui.table.large_bubble import pages_of, paragraphs_of
from game.ui.table.layout import FullLayout, TableLayout
from game.ui.table.speech_bubble import Explanation, Topic


@pytest.fixture
def large(sit):
    def open_game(*args, **kwargs):
        player = sit(*args, **kwargs)
        player.key(pygame.K_F3)
        return player

    return open_game


def sizes(canvas):
    """Of each line of text in the last frame."""
    painted = canvas.pictures.painted_by(lettering.words)
    return {
        painted[stamp[0]][0]: painted[stamp[0]][1].size for stamp in canvas._stamps if stamp[0] in painted
    }


def size_of(player, beginning):
    return min(size for line, size in sizes(player.loop.canvas).items() if line.startswith(beginning))


def spots(room):
    rules = ROOMS_BY_ID[room].rules
    return [typical_spot(cell, rules) for cell in strategy_for(rules).chart if cell.total != 21]


def test_the_coachs_words_grow_by_half(sit):
    player = sit("As 9d 6h 7c")
    player.context.change(coach=True)
    player.deal(25)
    before = [size_of(player, words) for words in ("Hit soft 17", "17 seldom")]
    player.press_in_turn(pygame.K_F3)
    assert [size_of(player, words) for words in ("Hit soft 17", "17 seldom")] == [
        1.5 * size for size in before
    ]


def test_totals_grow_by_half():
    def height(large):
        picture = results.badge(2, 38, large, results.Badge.PLAYER, "16", "")
        ink = pygame.mask.from_threshold(picture, theme.INK, (4, 4, 4, 255))
        return ink.connected_component().get_bounding_rects()[0].h

    assert height(True) == pytest.approx(1.5 * height(False), abs=3)


def test_what_does_not_fit_is_on_another_page(large):
    player = large("As 9d 6h 7c")
    player.context.change(coach=True)
    player.deal(25)
    player.click_in_turn("Why?")
    assert "Average chips" not in player.words
    player.press_in_turn(pygame.K_PAGEDOWN)
    assert "stand −10.5" in player.words
    player.click_in_turn("Again")
    assert "Hit soft 17" in player.words


def test_no_word_of_a_correction_is_lost_or_sticks_out(large):
    canvas = large().loop.canvas
    for spot in spots("cherry")[::7]:
        for move in spot.legal - {chart_move(spot)}:
            speech = verdict_speech(Topic(spot, Decimal(25), made=move), grade(spot, move))
            whole = paragraphs_of(speech, str(speech.text), Explanation(False, None))
            for box in TableLayout(canvas.box).large_bubble, FullLayout(canvas.box).large_bubble:
                lines = [line for page in pages_of(whole, box) for line in page]
                assert " ".join(line.text for line in lines) == " ".join(words.text for words in whole)
                assert max(canvas.measure(line.text, line.style) for line in lines) < box.w - 24


@pytest.mark.parametrize("room", ["cherry", "riviera", "strip"])
def test_the_longest_reasons_and_corrections_are_not_shrunk(large, room, monkeypatch):
    player = large(rules=ROOMS_BY_ID[room].rules)
    canvas, rules, some = player.loop.canvas, player.session.rules, spots(room)[::3]
    row = MissList(player.context, (), rules)._head_and_rows(page_columns(canvas.box)[1])[1][0]
    misses = [
        (advice_for(spot).title, correction_for(spot, move) or advice_for(spot).gist, rule_for(spot, move))
        for spot in some
        for move in spot.legal - {chart_move(spot)}
    ]
    canvas.begin(0)
    for words in sorted(misses, key=lambda words: len("".join(words)))[-20:]:
        review_rows.draw_large_words(canvas, row, *words, "You chose Surrender")
    for spot in sorted(some, key=lambda spot: len(advice_for(spot).reason))[-10:]:
        reason = detail.layout.reason_and_numbers(chart_layout(canvas.box, rules, None).detail)[0]
        detail._draw_reason(canvas, reason, spot, True, None)
    assert set(sizes(canvas).values()) == {
        style.enlarged.size for style in (theme.CAPTION, theme.BODY, theme.HEADING)
    }


@pytest.mark.parametrize("room", ["cherry", "riviera"])
def test_all_of_help_is_there_and_none_of_it_is_shrunk(sit, room):
    player = sit(rules=ROOMS_BY_ID[room].rules)
    player.go_to(Place.HELP)
    pages, seen, turned = player.scene._pages.values(), {}, []
    player.key(pygame.K_F3)
    while turned[-1:] != [TABS[-1]] or player.scene._tab is not TABS[0]:
        player.loop.redraw()
        player.frame()
        assert player.loop.canvas.overflows == []
        seen |= {text: sizes(player.loop.canvas) for text in player.loop.canvas.written}
        turned.append(player.scene._tab)
        player.key(pygame.K_PAGEDOWN)
    for page in pages:
        for text in *(topic.words for topic in (*page.upper, *page.lower)), *page.footnotes:
            first = max((line for line in seen[text] if text.startswith(line)), key=len)
            assert seen[text][first] == 1.5 * theme.BODY.size, text


@pytest.mark.parametrize(
    ("target", "caption"),
    [
        ("eights against a ten", "Eights against a ten: split"),
        ("soft 18 against a 4", "Soft 18 against a 4: double, or stand if you can’t"),
        ("Never split fives or tens.", "Never split fives or tens."),
    ],
)
def test_a_square_or_a_rule_of_the_chart_is_captioned(large, target, caption):
    player = large()
    player.click_in_turn("Chart")
    player.hover(target)
    assert sizes(player.loop.canvas)[caption] >= 36


def test_the_caption_follows_whichever_was_used_last(large):
    player = large()
    player.hover("Chip 50")
    assert player.lines[-1] == "Chip of 50"
    player.key(pygame.K_TAB)
    assert player.lines[-1] == "Chip of 10"
    player.hover("Coach")
    assert player.lines[-1] == "Coach, off"
