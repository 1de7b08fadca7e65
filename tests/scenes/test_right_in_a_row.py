"""The pill that counts right decisions in a row, made without help."""

from game.records.settings import CoachStyle

FOUR_HITS = "2s 9d 3h Tc 2d 2c 3s 2h"  # 5, 7, 9, 12 and then 14, against a 9


def run_shown(player):
    return [line.strip() for line in player.lines if "in a row" in line]


def dealt(sit, cards, **settings):
    player = sit(cards)
    player.context.change(**{"coach_style": CoachStyle.TEST_ME} | settings)
    player.deal(10)
    return player


def test_following_the_ring_counts_for_nothing(sit):
    player = dealt(sit, FOUR_HITS, coach=True, coach_style=CoachStyle.RING)
    player.play("H H H H")
    assert (player.session.table.right_in_a_row, run_shown(player)) == (0, [])


def test_it_appears_at_three_and_counts_on(sit):
    player, shown = dealt(sit, FOUR_HITS, coach=True), []
    for _ in range(4):
        player.play("H")
        shown.append(run_shown(player))
    assert shown == [[], [], ["3 right in a row"], ["4 right in a row"]]


def test_a_mistake_ends_the_run(sit):
    player = dealt(sit, FOUR_HITS + " Ts 9c Th 8c", coach=True)
    player.play("H H H H S")
    assert run_shown(player) == []
    player.deal()
    player.play("S")
    assert player.session.table.right_in_a_row == 1
    assert run_shown(player) == []


def test_it_counts_decisions_across_rounds_however_they_end(sit):
    won, lost, pushed = "Ts 9d Th 8c", "Td Kd 8h Qc", "Tc Ks Jh Qs"
    player = dealt(sit, f"{won} {lost} {pushed}", coach=True)
    player.play("S")
    for _ in range(2):
        player.deal()
        player.play("S")
    assert run_shown(player) == ["3 right in a row"]


def test_it_shows_only_with_the_coach_on(sit):
    player = dealt(sit, FOUR_HITS, coach=False)
    player.play("H H H")
    assert run_shown(player) == []
    player.click("Coach")
    player.settle()
    assert run_shown(player) == ["3 right in a row"]


def test_it_is_put_away_in_show_me_where_a_right_move_would_end_it(sit):
    player = dealt(sit, FOUR_HITS, coach=True)
    player.play("H H H")
    player.click("Show me")
    player.settle()
    assert run_shown(player) == []
