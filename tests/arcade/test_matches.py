"""The match engine, against the rulings: the button, ties, going out, giving up and cherries."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade import today
from game.arcade.matches import news
from game.arcade.matches.forms import CUP, DUEL, KNOCKOUT, Grade
from game.arcade.matches.match import Call, Move, new_match
from game.arcade.matches.play import after_rivals
from game.arcade.matches.saved import read_match, write_match
from game.arcade.matches.stakes import Stack, Stakes
from game.arcade.matches.standings import ranked
from game.arcade.rivals import RIVALS
from game.arcade.tour import TOUR, TourProgress
from game.rules import Action, IllegalMove
from game.rules.events import Refilled, play_back
from game.rules.moves import legal_actions, why_not
from game.rules.rooms import ROOMS
from game.rules.view import YOU
from support.matches import at_round, played_out, stepped, steps_of


def order(match):
    return [one.owner or "you" for one in match.standings[-1]]


def out(match):
    return [one.owner or "you" for one in match.standings[-1] if one.out]


def test_each_room_has_a_duel_a_knockout_and_a_cup_and_the_field_gets_harder():
    assert [(one.room, one.form) for one in TOUR] == [
        (room, form) for room in ROOMS for form in (DUEL, KNOCKOUT, CUP)
    ]
    assert all(len({entrant.id for entrant in one.field}) == one.form.seats - 1 for one in TOUR)
    skilled = [
        sum(e.grade is not Grade.CASUAL for one in TOUR[n : n + 3] for e in one.field)
        for n in range(0, 24, 3)
    ]
    assert skilled == sorted(skilled) and skilled[0] == 0
    assert [one for one in TOUR if any(entrant.grade is Grade.CHAMPION for entrant in one.field)] == [
        TOUR[-1]
    ]


def test_the_button_is_drawn_and_moves_on_one_seat_a_round():
    assert {new_match(TOUR[2], str(seed)).view.seats[0].chair for seed in range(40)} == set(range(5))
    start = new_match(TOUR[2], "1")
    assert [one.owner for one in start.standings[0]] == [seat.owner for seat in start.view.seats]
    rounds = {match.round: [seat.chair for seat in match.view.seats] for match, _ in steps_of(start)}
    for number in range(1, 4):
        first = (start.view.seats[0].chair + number - 1) % 5
        assert rounds[number] == [(first + place) % 5 for place in range(5)]


@pytest.mark.parametrize(
    ("bet", "reason"), [(5, "at least 10"), (505, "limit is 500"), (12, "multiple of 5"), (305, "Not enough")]
)
def test_a_bet_is_10_to_500_in_fives(bet, reason):
    with pytest.raises(IllegalMove, match=reason):
        at_round(DUEL, 2, {YOU: 300, "lemon": 1000}).after(bet)


def test_equal_stacks_rank_as_they_did_a_round_earlier():
    ahead = at_round(DUEL, 6, {YOU: 1000, "lemon": 1010}, "Ts Th 9d Ks Kh 8c")
    assert order(stepped(ahead, "20 10 S S")) == ["lemon", "you"]
    assert order(stepped(ahead, "25 10 S S")) == ["you", "lemon"]
    behind = at_round(DUEL, 6, {YOU: 1010, "lemon": 1000}, "Ts Th 9d Ks Kh 8c")
    assert order(stepped(behind, "10 20 S S")) == ["you", "lemon"]


def test_a_stack_under_ten_is_out_with_no_refill_and_the_match_ends_early():
    match = stepped(at_round(DUEL, 2, {YOU: 305, "lemon": 1000}, "Ts Th Td 7s Kh 9c"), "300 10 S")
    match, events = match.after(Move(Action.STAND))
    assert (match.over, out(match), match.view.bank) == (True, ["you"], 5)
    assert events[-2:] == (news.WentOut(YOU), news.WonTheMatch("lemon"))
    assert not any(isinstance(event, Refilled) for event in events)


def test_when_nobody_is_left_the_larger_stack_wins():
    match = stepped(at_round(DUEL, 2, {"lemon": 500, YOU: 305}, "Ts Th Td 7s 7h 9c"), "500 300 S S")
    assert (match.over, order(match), match.cherries_for_place) == (True, ["you", "lemon"], 2)


LOSING = "Ts Th Td Tc Ks 7s 7h 7d 7c 9c"  # four seats of 17, against 19


@pytest.mark.parametrize(
    ("round", "melons_bet", "gone"),
    [(2, 10, []), (3, 10, ["melon"]), (3, 400, ["melon"]), (2, 400, ["melon"])],
    ids=["no cut", "cut", "broke at the cut", "broke"],
)
def test_the_smallest_stack_leaves_after_round_three_if_four_remain(round, melons_bet, gone):
    match = at_round(KNOCKOUT, round, {"melon": 400, YOU: 900, "plum": 950, "lemon": 800}, LOSING)
    assert out(stepped(match, f"{melons_bet} 10 10 10 S S S S")) == gone


@pytest.mark.parametrize(("round", "gone"), [(3, []), (6, ["melon"])])
def test_of_three_one_leaves_only_after_round_six(round, gone):
    match = at_round(KNOCKOUT, round, {"melon": 400, YOU: 900, "plum": 950}, "Ts Th Td Ks 7s 7h 7d 9c")
    assert out(stepped(match, "10 10 10 S S S")) == gone


def test_seats_rank_by_how_long_they_lasted_and_the_rest_is_played_unseen():
    match = at_round(KNOCKOUT, 3, {"melon": 1000, YOU: 990, "plum": 1000, "lemon": 1000}, LOSING)
    match = stepped(match, "10 10 10 10 S S S S")
    assert (match.decided, match.over, match.place) == (True, False, 4)
    match, events = after_rivals(match)
    assert (match.over, match.place, events) == (True, 4, ())
    assert match.standings[-1][-1].chips == 980 and len(match.standings) > 4


def test_a_stack_that_cannot_cover_a_double_or_a_split_plays_on():
    match = stepped(at_round(DUEL, 2, {"melon": 300, YOU: 395}, "8s 6h 6d 8h 5h Tc"), "200 200")
    match, _ = after_rivals(match)
    assert [hand.bet for hand in match.view.seats[0].hands] == [200]
    assert why_not(match.view, Action.DOUBLE) == "Not enough chips"


def test_giving_up_takes_the_last_place_still_open_and_keeps_the_chips_of_the_last_round():
    match = next(
        match for match, _ in steps_of(new_match(TOUR[1], "1")) if match.round == 5 and match.view.turn
    )
    given_up = after_rivals(match.after(Call.GIVE_UP)[0])[0]
    assert (given_up.over, given_up.place, given_up.cherries) == (True, 3, 0)
    assert given_up.standings[-1][2].chips == next(
        one.chips for one in match.standings[-1] if one.owner == YOU
    )
    assert read_match(TOUR[1], write_match(given_up)) == given_up


def test_giving_up_cannot_change_a_result_that_is_decided():
    match = stepped(
        at_round(KNOCKOUT, 3, {"melon": 1000, YOU: 990, "plum": 1000, "lemon": 1000}, LOSING),
        "10 10 10 10 S S S S",
    )
    with pytest.raises(IllegalMove, match="already decided"):
        match.after(Call.GIVE_UP)


RIGHT, HELPED, MISSED = Move(Action.STAND), Move(Action.STAND, helped=True), Move(Action.STAND, missed=True)


@pytest.mark.parametrize(
    ("form", "place", "moves", "cherries"),
    [
        (DUEL, 1, [RIGHT] * 5, 3),
        (DUEL, 1, [RIGHT] * 4, 2),
        (DUEL, 2, [RIGHT] * 5, 1),
        (DUEL, 2, [RIGHT] * 5 + [HELPED], 0),
        (KNOCKOUT, 2, [RIGHT] * 5 + [MISSED], 1),
        (CUP, 2, [RIGHT] * 9, 2),
        (CUP, 3, [MISSED], 0),
    ],
)
def test_cherries(form, place, moves, cherries):
    chips = {
        rival: 2000 - 100 * n
        for n, rival in enumerate(["melon", "plum", "lemon", "orange"][: form.seats - 1])
    }
    match = at_round(form, 1, chips | {YOU: 2150 - 100 * place})
    assert match._replace(decisions=tuple((match.position, move) for move in moves)).cherries == cherries


@settings(max_examples=25)
@given(st.sampled_from(TOUR[:-1]), st.text("abc", max_size=6), st.randoms())
def test_any_match_keeps_its_chips_and_its_events_and_reads_back_from_the_save(fixture, seed, random):
    def anyhow(position):
        if position.view.turn:
            return Move(
                random.choice(sorted(legal_actions(position.view), key=str)),
                random.random() < 0.2,
                random.random() < 0.2,
            )
        return random.randrange(10, position.stakes.mine.most + 1, 5)

    before = new_match(fixture, seed)
    for match, events in steps_of(before, anyhow):
        if not before.decided:
            assert play_back(before.view, events) == match.view
        if not before.decided and len(match.standings) > len(before.standings):
            held = {one.owner: one.chips for one in before.standings[-1]}
            for seat in match.view.seats:
                assert (
                    match.view.chips_of(seat) == held[seat.owner] + seat.net + (seat.insurance_net or 0) >= 0
                )
            assert [one[:3] for one in ranked(match.view, before.standings[-1])] == [
                one[:3] for one in match.standings[-1]
            ]
        before = match
    assert before.round <= fixture.form.rounds
    assert read_match(fixture, write_match(before)) == before


@pytest.mark.parametrize(
    ("rival", "bets"),
    [
        ("orange", {80}),
        ("lemon", {25}),
        ("melon", {270}),
        ("grapes", {135}),
        ("banana", {250}),
        ("plum", {15, 70, 135, 275}),
    ],
)
def test_rivals_bet_in_character(rival, bets):
    stakes = Stakes((Stack(YOU, 1200, 135, 1), Stack(rival, 800, 0, 2)), 1, 6, False)
    assert {stakes.mine.nearest_bet(RIVALS[rival].betting(stakes, whim / 10)) for whim in range(10)} == bets


def test_todays_cup_is_the_same_on_every_python():
    """The checks run on the oldest and the newest."""
    cup = today.cup_of(day := date(2026, 3, 14))
    match = played_out(new_match(cup, cup.key))
    assert (cup.room.id, [entrant.id for entrant in cup.field]) == (
        "neon",
        ["melon", "orange", "grapes", "plum"],
    )
    assert [(one.owner, one.chips) for one in match.standings[-1]] == [
        (YOU, 1012),
        ("orange", 385),
        ("melon", 330),
        ("grapes", 155),
        ("plum", 0),
    ]
    assert today.line_to_share(match, day) == (
        "Blackjack, the Cup of 14 Mar 2026: 1st with 1,012 chips, ahead of Orange, with no help or mistake. "
        "Round by round: 1 1 1 2 1 1 1 1 1 1"
    )


def test_in_todays_cup_no_move_changes_a_later_rounds_cards():
    def deals(choose):
        cup = today.cup_of(date(2026, 3, 15))
        return {
            match.round: match.view.dealer[0]
            for match, _ in steps_of(new_match(cup, cup.key), choose)
            if match.view.dealer and match.round < 4
        }

    def playing(*wanted):
        return lambda position: (
            Move(next(move for move in wanted if move in legal_actions(position.view)))
            if position.view.turn
            else 10
        )

    assert deals(playing(Action.HIT, Action.DECLINE, Action.STAND)) == deals(
        playing(Action.STAND, Action.DECLINE)
    )


def test_the_tour_is_played_in_order_and_any_cherry_opens_the_next():
    def opened(*cherries):
        tour = TourProgress({fixture.key: won for fixture, won in zip(TOUR, cherries, strict=False)})
        return sum(map(tour.is_open, TOUR)), TOUR.index(tour.next_match), tour.finished

    assert [opened(), opened(0), opened(1), opened(3, 1, 0)] == [
        (1, 0, False),
        (1, 0, False),
        (2, 1, False),
        (3, 2, False),
    ]
    assert [opened(*[2] * 23, 0), opened(*[2] * 5, 1, *[2] * 18)] == [(24, 23, False), (24, 5, True)]
