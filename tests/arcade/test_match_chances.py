"""The Coach's chances and advice in a last or knockout round."""

from random import Random

import pytest

from game.arcade.matches.advice import _before_they_bet, bet_advice, on_second_place, why_leave_the_chart
from game.arcade.matches.chances import bet_chances, move_chances
from game.arcade.matches.forms import CUP, DUEL, KNOCKOUT, Grade
from game.arcade.matches.match import Move
from game.arcade.matches.play import after_rivals, coachs_bet, coachs_move, is_mistake, rivals_step
from game.arcade.matches.stakes import Stack
from game.rules import Action, Shoe
from game.rules.view import YOU
from support.matches import at_round, stepped

FIELD = {"plum": 295, "orange": 360, "lemon": 440, "melon": 600}


def test_the_best_last_bet_and_its_reason():
    match = stepped(at_round(DUEL, 6, {"melon": 600, YOU: 700}), "310")
    assert bet_advice(match.position)[:2] == (365, "Win, and you beat Melon even after a blackjack.")
    match = stepped(at_round(CUP, 10, {**FIELD, YOU: 700}), "70 35 10 310")
    assert bet_advice(match.position)[:2] == (210, "If you both win, you beat Melon on the tie.")
    match = stepped(at_round(CUP, 10, {**FIELD, YOU: 697.5}), "70 35 10 310")
    assert bet_advice(match.position)[:2] == (215, "If you both win, you beat Melon by 2.5.")


def test_a_stack_out_of_reach_is_certain_and_a_hopeless_one_still_gets_a_bet():
    safe = stepped(at_round(DUEL, 6, {"lemon": 600, YOU: 1500}), "25").position
    assert bet_chances(safe).by_bet[10] == 1 and coachs_bet(safe) == 10
    hopeless = stepped(at_round(DUEL, 6, {"lemon": 1500, YOU: 40}), "10").position
    assert set(bet_chances(hopeless).by_bet.values()) == {0} and coachs_bet(hopeless) == 40


@pytest.mark.parametrize(
    ("chips", "bet", "more"),
    [
        (700, 10, "Even if you lose, you beat Lemon by 240."),
        (400, 55, "If you both win, you beat Lemon by 5."),
    ],
)
def test_with_the_leader_out_of_reach_the_coach_plays_for_second(chips, bet, more):
    match = stepped(at_round(CUP, 10, {**FIELD, "melon": 4000, YOU: chips}), "70 35 10 310")
    assert bet_advice(match.position)[:3] == (bet, "Melon is all but out of reach, so play for second.", more)


@pytest.mark.parametrize(
    ("chips", "reason"),
    [
        (990, "With 9 rounds to go, let the others take the risks."),
        (1200, "You are 200 ahead of Melon, so there is no need to risk more yet."),
        (
            700,
            "You are 300 behind Melon, too far to wait. "
            "It may put you out, but one big bet closes a gap more often than many small ones.",
        ),
    ],
)
def test_earlier_rounds_have_a_rule_of_thumb(chips, reason):
    advice = bet_advice(stepped(at_round(CUP, 2, {"melon": 1000, YOU: chips}), "100").position)
    assert (advice.reason, advice.chances) == (reason, None)


def test_near_the_end_the_reason_is_what_the_bet_would_do():
    advice = bet_advice(stepped(at_round(CUP, 8, {"melon": 1000, YOU: 700}), "100").position)
    assert advice.reason == "If you both win, you beat Melon by 5."


@pytest.mark.parametrize(("chips", "ending"), [(665, ", unless Melon wins."), (300, " above Melon’s 300.")])
def test_a_lead_is_called_safe_only_if_no_win_could_take_it(chips, ending):
    assert _before_they_bet(Stack("melon", chips, min(chips, 500), 2), 1010, 990)[0].endswith(ending)


@pytest.mark.parametrize(
    ("chips", "cards", "steps", "room", "best", "why"),
    [
        (
            {"melon": 1200, YOU: 1000},
            "Tc 7h 5s Qd 5c 9d",
            "100 200 S",
            "cherry",
            Action.DOUBLE,
            "stake another",
        ),
        (
            {"melon": 600, YOU: 700},
            "Kd 7h 6s Qh 4c Td",
            "310 215 S",
            "cherry",
            Action.HIT,
            "second bet does more harm",
        ),
        (
            {"melon": 1000, YOU: 1080},
            "Td Th Ts 6h 8c 9d Kc",
            "10 150 H",
            "boardwalk",
            Action.SURRENDER,
            "Half a bet kept",
        ),
    ],
)
def test_the_ring_leaves_the_chart_for_the_match_and_says_why(chips, cards, steps, room, best, why):
    position = stepped(at_round(DUEL, 6, chips, cards, room), steps).position
    assert coachs_move(position) is best is not move_chances(position).chart
    assert why in why_leave_the_chart(position)
    assert not is_mistake(position, best) and not is_mistake(position, move_chances(position).chart)
    earlier = position._replace(round=5)
    assert is_mistake(earlier, best) and coachs_move(earlier) is move_chances(position).chart


def test_the_coach_names_a_rival_who_can_still_win_and_weighs_second_place():
    chips = {"melon": 1500, "plum": 1150, "lemon": 900, YOU: 1000}
    match = stepped(at_round(CUP, 10, chips, "Tc Th Ts 9c 6s 6c Td 8d 4d Kd Qd"), "500 275 10 300 H S S")
    assert "Plum" in why_leave_the_chart(match.position)
    assert on_second_place(match.position).startswith("If second will do, standing is safer")


def test_a_rival_who_trails_in_the_last_round_makes_a_push():
    behind, earlier = (
        stepped(at_round(DUEL, round, {YOU: 1200, "lemon": 1000}), "10").position for round in (6, 5)
    )
    assert (rivals_step(behind), rivals_step(earlier)) == (130, 25)


def test_a_move_off_the_chart_that_loses_over_three_points_is_a_mistake():
    position = stepped(
        at_round(DUEL, 6, {"melon": 1000, YOU: 1000}, "Tc Th 6s 7d Kc 9d"), "10 100 S"
    ).position
    assert is_mistake(position, Action.HIT)


@pytest.mark.parametrize("hidden", ["9d 3c 3d 3h", "5s Kc Ks Kd", "2h As Ac Ad"])
def test_no_hidden_card_changes_any_advice_or_any_rivals_step(hidden):
    def advice(cards):
        match, said = (
            at_round(DUEL, 6, {YOU: 1000, "melon": 1100}, f"7h Tc 5s 5c 6d {cards}", grade=Grade.CHAMPION),
            [],
        )
        for step in 200, 100, Move(Action.STAND):
            bet_chances.cache_clear()
            move_chances.cache_clear()
            said.append(move_chances(match.position) if match.view.turn else bet_chances(match.position))
            match, _ = match.after(step)
        return said, rivals_step(match.position)

    assert advice(hidden) == advice("8c 8d 8h 8s")


POSITIONS = {
    "duel, betting first": (DUEL, 6, {YOU: 900, "plum": 1000}, "", "cherry"),
    "knockout, no hole card": (KNOCKOUT, 6, {"melon": 950, YOU: 900, "lemon": 1000}, "315", "london"),
}


@pytest.mark.parametrize(("form", "round", "chips", "bets", "room"), POSITIONS.values(), ids=POSITIONS)
def test_the_stated_chance_is_what_then_happens(form, round, chips, bets, room):
    """A coarse check, of three standard errors. `tools/simulate.py matches` makes the fine one."""
    start, random, through = stepped(at_round(form, round, chips, room=room), bets), Random(1), 0
    bet = coachs_bet(start.position)
    for _ in range(600):
        shoe = Shoe.shuffled(random, start.view.rules.decks)
        match, _ = start._replace(table=start.table.reshuffle(shoe)[0]).after(bet)
        while match.turn is not None and (match := after_rivals(match)[0]).turn is not None:
            match, _ = match.after(Move(coachs_move(match.position)))
        through += match.place == 1 or not match.decided
    assert through / 600 == pytest.approx(bet_chances(start.position).by_bet[bet], abs=0.06)
