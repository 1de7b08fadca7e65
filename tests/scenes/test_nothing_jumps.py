"""Cards change size, and the Coach, its bubble and its words come and go, gently."""

from itertools import groupby, pairwise

import pytest

from game.records.settings import CoachStyle
from game.ui.table.layout import layout_for


def coached(sit, cards="Ts 9d 6h 8c Kd", **settings):
    player = sit(cards)
    player.context.change(coach=True, **settings)
    player.settle()
    return player


def colour_at(player, at):
    scale = player.loop.canvas.scale
    return tuple(player.surface.get_at((round(at[0] * scale), round(at[1] * scale))))


def film(player, watch, frames=40):
    seen = []
    for _ in range(frames):
        seen.append(watch())
        player.frame(elapsed=1 / 60)
    return [value for value, _ in groupby(seen)]


def bubble_margin(player):
    bubble = layout_for(player.loop.canvas.box).bubble
    return bubble.x + 8, bubble.bottom - 30


def test_the_coach_fades_in_and_out_with_the_switch(sit):
    player = sit()
    x, y = layout_for(player.loop.canvas.box).coach
    for on in True, False:
        player.click("Coach")
        reds = film(player, lambda: colour_at(player, (x + 90, y + 65))[0])
        assert (reds[-1] > 150) == on
        assert len([red for red in reds if 70 < red < 140]) >= 2
        player.settle()


def test_a_pair_shrinks_gradually_as_it_splits(sit):
    player = sit("9s 6d 9h Tc")
    player.deal(10)
    top = int(layout_for(player.loop.canvas.box).split_top) - 10

    def height():
        paper = [y for y in range(top, top + 280, 2) for x in range(480, 760, 9) if is_paper(x, y)]
        return max(paper) - min(paper)

    def is_paper(x, y):
        return min(colour_at(player, (x, y))[:3]) > 215

    player.click("Split")
    heights = film(player, height, frames=14)
    assert heights[0] - heights[-1] > 40
    assert max(before - after for before, after in pairwise(heights)) < 20


def test_a_pair_s_total_fades_as_it_splits(sit):
    player = sit("9s 6d 9h Tc 2c")
    player.deal(10)
    player.click("Split")
    player.wait(0.05, elapsed=1 / 60)
    assert "18" in player.lines
    player.settle()
    assert "18" not in player.lines


def test_the_bubble_fades_on_deal(sit):
    player = coached(sit)
    player.deal(10)
    player.play("S")
    player.click("Deal")
    reds = film(player, lambda: colour_at(player, bubble_margin(player))[0])
    assert len(reds) >= 3 and reds == sorted(reds, reverse=True) and reds[-1] < 60


@pytest.mark.parametrize("reduced", [False, True])
def test_why_unfolds_and_folds_unless_motion_is_reduced(sit, reduced):
    player = coached(sit, reduced_motion=reduced)
    player.deal(10)
    x, bottom = bubble_margin(player)

    def height():
        return sum(colour_at(player, (x, y))[2] > 220 for y in range(76, int(bottom), 2))

    for tab, direction in ("Why?", 1), ("Close", -1):
        player.click(tab)
        heights = film(player, height)
        assert len(heights) == 1 if reduced else len(heights) > 4
        assert all((after - before) * direction > 0 for before, after in pairwise(heights))
        player.settle()


@pytest.mark.parametrize("style", CoachStyle)
@pytest.mark.parametrize("hole", ["7c", "Kc"])
def test_the_words_on_insurance_stay_through_the_peek(sit, style, hole):
    player = coached(sit, f"Ts Ad 9h {hole}", coach_style=style)
    player.deal(10)
    player.click("Insure")
    player.wait(0.1)
    playback, frames = player.context.playback, 0
    while playback.busy and playback.moment().after.hole_down:
        assert "You took insurance" in player.lines and "Nearly" not in player.words
        player.frame(elapsed=0.05)
        frames += 1
    assert frames > 10


def test_unpinning_leaves_the_words_as_they_were(sit):
    player = coached(sit, "Ts Td Kh 9c 5d", why_pinned=True)
    player.deal(10)
    player.play("H")
    player.wait(2)
    before = player.words
    assert "Hitting 20 busts" in before
    player.click_in_turn("Unpin")
    assert "Hitting 20 busts" in player.words and "Average chips" in player.words
    player.click_in_turn("Close")
    assert "Average chips" not in player.words
