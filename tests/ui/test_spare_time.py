"""Keeping work out of the frames: what is painted between them, and what may show a frame late."""

from functools import partial

import pygame
import pytest

from game.rules.house_rules import CHERRY
from game.rules.rooms import ROOMS_BY_ID
from game.ui.art import cards, chips, coach, results, shoe
from game.ui.assistant import Assistant
from game.ui.canvas import Canvas
from game.ui.loop import STEP


@pytest.fixture
def canvas(sit):
    sit()  # for a window
    canvas = Canvas((960, 540))
    canvas.may_wait = True
    return canvas


def show(canvas, words):
    canvas.begin(0)
    canvas.block(canvas.box, "#006400")
    if words:
        canvas.when_ready("label", partial(canvas.text, words, (100, 100)))
    canvas.present(pygame.Surface(canvas.pixels))
    shown = canvas.words()
    canvas.use_spare_time()
    return shown


def test_new_words_come_in_the_next_frame_and_the_old_ones_stay_until_then(canvas):
    assert show(canvas, "Hit") == ["Hit"]
    assert show(canvas, "Stand") == ["Hit"]
    assert canvas.next_frame == 0
    assert show(canvas, "Stand") == ["Stand"]
    assert show(canvas, "Hit") == ["Hit"]


def test_a_figure_that_changes_in_every_frame_is_one_frame_behind_and_never_stuck(canvas):
    assert [show(canvas, figure) for figure in "123455"] == [[figure] for figure in "112345"]


def test_words_that_had_gone_do_not_come_back_while_new_ones_are_painted(canvas):
    assert [show(canvas, words) for words in ("Hit", "", "Stand", "Stand")] == [["Hit"], [], [], ["Stand"]]


def wait_for_the_thread():
    Assistant().add(int).result()


def test_the_assistant_begins_nothing_once_its_time_is_up_and_goes_on_in_order_when_given_more():
    assistant, done = Assistant(), []
    assistant.work_for(0)
    jobs = [assistant.add(partial(done.append, number)) for number in range(3)]
    wait_for_the_thread()
    assert done == []
    assert jobs[1].cancel()
    assistant.work_for(60)
    wait_for_the_thread()
    assert done == [0, 2]


def test_a_picture_that_the_assistant_has_not_begun_is_painted_by_the_frame_that_needs_it(canvas):
    canvas.pictures.assistant.work_for(0)
    canvas.pictures.prepare(cards.card, "As", 100, 0)
    assert canvas.picture(cards.card, "As", 100, 0).size == cards.card(canvas.scale, "As", 100, 0).size


def test_a_fault_in_painting_ahead_reaches_the_frame_that_needs_the_picture(canvas):
    canvas.pictures.prepare(cards.card, "no such card", 100, 0)
    wait_for_the_thread()
    with pytest.raises(Exception, match="no such card"):
        canvas.picture(cards.card, "no such card", 100, 0)


def test_a_move_takes_no_head_start_from_the_idle_time_before_its_press(sit):
    player = sit("2s Td 3h 9c 4s")
    player.click_in_turn("Chip 10", "Deal")
    player.settle()
    player.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_h, mod=0, unicode="h", scancode=0), elapsed=0.05)
    assert len(player.session.table.view.hand.cards) == 3
    assert player.scene.moment().t == 0
    assert player.loop.rest == STEP
    player.frame()
    assert 0 < player.scene.moment().t < 0.1


ROUNDS = {
    "split and double": ("8s 6d 8h Qc 3s Js Kc Qd", CHERRY, ("Split", "Double", "Stand", "Deal")),
    "insurance": ("Qs Ad Kh Kc", CHERRY, ("Insure", "Deal")),
    "surrender": ("Ts Td 6h 9c", ROOMS_BY_ID["boardwalk"].rules, ("Surrender", "Deal")),
    "bust": ("Ts Td 6h 9c Ks", CHERRY, ("Hit", "Chip 10", "Deal")),
}
PAINTERS = chips.stack, cards.card, results.badge, results.stamp, coach.body, coach.face, shoe.shoe


@pytest.mark.parametrize(("stacked", "rules", "moves"), ROUNDS.values(), ids=ROUNDS)
def test_nothing_blinks_in_real_time_and_the_last_picture_is_the_same(sit, stacked, rules, moves):
    def played(painting_time):
        player, frames = sit(stacked, rules=rules), []
        player.context.change(coach=True)
        player.settle()
        player.loop.painting_time = painting_time
        canvas, frame = player.loop.canvas, player.app.frame

        def counted(*arguments):
            frame(*arguments)
            painted = map(canvas.pictures.painted_by, PAINTERS)
            frames.append([sum(stamp[0] in pictures for stamp in canvas._stamps) for pictures in painted])

        player.app.frame = counted
        for control in "Chip 100", "Chip 25", "Deal", *moves:
            player.click(control)
            player.wait(5 if control in ("Deal", *moves) else 0.7, elapsed=1 / 15)
        for _ in range(2):
            player.loop.redraw()
            player.frame(elapsed=0)
        assert canvas.may_wait == (painting_time == 8)
        return frames, pygame.image.tobytes(player.picture, "RGB")

    (at_once, picture), (waiting, last_picture) = played(float("inf")), played(8)
    assert last_picture == picture
    for number, (before, now, shown) in enumerate(zip(at_once, at_once[1:], waiting[1:], strict=False)):
        for painter, *counts, count in zip(PAINTERS, before, now, shown, strict=True):
            assert count >= min(counts), f"{painter.__name__} blinks in frame {number}"
