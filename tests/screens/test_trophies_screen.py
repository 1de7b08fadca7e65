"""The Trophies screen, a trophy's notice, and the report card, as the player meets them."""

import pygame
import pytest

from game.arcade.tour import TOUR
from game.arcade.trophies import PRIZES, TROPHIES
from game.celebrations import notice_for
from game.coach.chart import Cell, Kind
from game.coach.sentences import sentences_for
from game.context import Place
from game.records.shoe_reports import ShoeReport, Tally
from game.rules.rooms import ROOMS
from game.rules.view import Phase
from game.ui.geometry import Box
from game.ui.table.layout import CUT_CARD_WIDTH, layout_for
from game.ui.table.report_card import draw_report_card
from game.ui.trophy_notice import SECONDS, draw_trophy_notice
from support.matches import play_until, take_turn
from support.player import lines_on
from support.saving import as_if_fair
from support.tours.trophies import play_out_the_shoe

BLACKJACK = "As 9d Kh 7c"
NOTICE = "Trophy won"


def at(player, place):
    player.go_to(place)
    player.wait(0.7)
    return player


def with_cherries(player, runs):
    for run in TOUR[:runs]:
        player.session.practice.record_score(run.key, 3)
    player.frame()
    return at(player, Place.TROPHIES)


def test_pointing_at_anything_says_how_it_is_won_and_all_of_it_fits(sit):
    player = with_cherries(sit(), 1)
    for trophy in TROPHIES:
        player.hover(trophy.name)
        assert trophy.about in player.words and not player.loop.canvas.overflows
    player.hover("The whole orchard")
    assert "3 of 72" in player.lines
    player.hover("Crown")
    assert "Earn 72 cherries on the Tour." in player.words


def test_only_an_unlocked_prize_can_be_worn(sit):
    player = with_cherries(sit(), 4)
    for name in "Midnight", "Boater", "Neon", "Crown":
        player.click(name)
    assert player.loop.canvas.pictures.outfit == ("midnight", "boater")
    player.session.start_over()
    assert at(player, Place.TABLE).loop.canvas.pictures.outfit == ("cherry", "none")


def test_by_keyboard(sit):
    player = with_cherries(sit(), 2)
    player.key(pygame.K_TAB)
    player.key(pygame.K_RIGHT)
    assert TROPHIES[1].about in player.words
    for _ in range(len(TROPHIES) + 2):
        if player.focused != "Midnight":
            player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)
    assert player.session.settings.card_back == "midnight"
    player.key(pygame.K_ESCAPE)
    assert player.loop.stack.at_table


def test_a_notice_waits_for_the_round_as_shown_and_goes_by_itself(sit):
    player = sit(BLACKJACK)
    as_if_fair(player.session)
    player.click("Chip 10")
    player.click("Deal")
    player.frame()
    assert "blackjack" in player.session.trophies.won
    while player.context.playback.busy:
        assert NOTICE not in player.words
        player.frame(elapsed=0.1)
    player.wait(0.5)
    assert "Trophy won A natural" in player.words
    player.wait(SECONDS)
    assert NOTICE not in player.words


@pytest.mark.parametrize("release", [lambda p: p.click("Coach"), lambda p: p.go_to(Place.PRACTICE)])
def test_with_the_coach_off_a_trophy_for_skill_is_held(sit, release):
    player = sit()
    player.session.practice.record_score("exam", 50)
    player.wait(1)
    assert NOTICE not in player.words
    release(player)
    player.wait(1)
    assert "Full marks" in player.words


def test_a_notice_waits_for_the_end_of_a_drill(sit):
    player = at(sit(), Cell(Kind.HARD, 16, 10))
    player.session.practice.record_score("exam", 50)
    player.wait(1)
    assert player.session.trophies.untold == ["exam"]


def test_in_a_match_a_notice_comes_between_rounds_and_covers_no_button(sit):
    player = at(sit(), TOUR[4])
    player.context.change(coach=True)
    play_until(player, lambda match: match.view.turn)
    player.session.practice.record_score("exam", 50)
    player.wait(1)
    assert NOTICE not in player.words
    take_turn(player)
    while "Full marks" not in player.words:
        take_turn(player) if player.controls["Stand"].why_not is None else player.wait(0.3)
    assert player.context.playback.shown.phase is Phase.BETTING
    space = player.scene.trophy_space(player.loop.canvas.box)
    assert not any(control.box.overlaps(space) for control in player.controls.values())


def test_a_notices_sparks_stay_off_the_shoes_caption(sit):
    player = sit()
    canvas = player.loop.canvas
    space, caption = player.scene.trophy_space(canvas.box), layout_for(canvas.box).shoe_caption
    for tenth in range(1, 11):
        canvas.begin(tenth / 10)
        draw_trophy_notice(canvas, space, notice_for("exam"), 0)
        assert min(area[1] for _, area, *_ in canvas._stamps) / canvas.scale > caption[1] + 10


@pytest.mark.parametrize("size", [(960, 540), (1260, 540), (960, 900)])
def test_the_report_card_and_a_notice_leave_the_cut_card_and_the_caption_clear(sit, size):
    player = sit(size=size)
    player.context.change(coach=True)
    play_out_the_shoe(player.session)
    window = at(player, Place.TABLE).loop.canvas.box
    layout = layout_for(window)
    cut_card = Box.around(layout.cut_card[:2], 1.5 * CUT_CARD_WIDTH, 1.2 * CUT_CARD_WIDTH)
    assert {"Report card", "Shuffle before the next deal"} <= set(player.lines)
    for box in layout_for(window).report, player.scene.notice_space(window):
        assert not box.overlaps(cut_card) and not box.overlaps(Box.around(layout.shoe_caption, 240, 22))


@pytest.mark.parametrize("place", [Place.TABLE, Place.TROPHIES, TOUR[0]])
def test_every_notice_fits(sit, place):
    player = at(sit(), place)
    for id in *(trophy.id for trophy in TROPHIES), *PRIZES:
        player.loop.notices.show_trophy(notice := notice_for(id), player.loop.now - 2)
        player.loop.redraw()
        player.frame()
        assert notice.about in player.words and not player.loop.canvas.overflows


def test_the_report_card_needs_the_coach_and_gives_way_to_the_next_deal(sit):
    player = sit()
    made = play_out_the_shoe(player.session, wrong=(3,))
    assert "Report card" not in at(player, Place.TABLE).lines
    player.click("Coach")
    player.wait(1)
    assert f"{made - 1} of {made}" in player.lines and "Most missed" in player.words
    player.click("Deal")
    while player.context.playback.shown.phase is Phase.BETTING:
        assert "Report card" in player.lines
        player.frame(elapsed=0.1)
    player.settle()
    assert "Report card" not in player.lines


def test_every_rule_fits_the_report_card(sit):
    canvas = sit().loop.canvas
    for text in {sentence.text for room in ROOMS for sentence in sentences_for(room.rules)}:
        canvas.begin(0)
        draw_report_card(
            canvas, layout_for(canvas.box).report, ShoeReport(1, Tally(100, 100, 100), 12345.6, text), True
        )
        canvas.begin(5)
        draw_report_card(
            canvas, layout_for(canvas.box).report, ShoeReport(2, Tally(100, 100, 100), 12345.6, text), True
        )
        assert "Report card" in lines_on(canvas) and not canvas.overflows


def test_a_trophy_waits_for_the_new_shoe_while_the_cut_card_is_out(sit):
    player = sit()
    player.context.change(coach=True)
    play_out_the_shoe(player.session)
    player.go_to(Place.TABLE)
    player.wait(1)
    assert "Report card" in player.lines and "Trophy won" not in player.words
    player.deal(10)
    player.play_by_the_chart()
    player.wait(1)
    assert "Trophy won" in player.words
