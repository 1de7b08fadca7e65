"""The count at the table: what it is in every frame, free play with it on, and a counted shoe."""

from dataclasses import replace
from random import Random

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.count import count_in, count_of
from game.context import Place
from game.modes.count_check import CountCheck
from game.practice.counting.steps import Step
from game.records import live_game
from game.records.rounds import judged_moves
from game.records.settings import CoachStyle, Counting
from game.rules import Action, Rules, Shoe
from game.rules import events as ev
from game.rules.house_rules import CUT_RANGES
from game.rules.moves import legal_actions
from game.rules.rooms import ROOMS_BY_ID
from game.rules.table import part_dealt, your_seats
from game.rules.view import Seat
from game.ui.table.playback import Playback
from support.any_rules import EVERY_TABLE
from support.counting import begin, give_the_count, hurry, play_counted_round, type_text
from support.tours.counting import RICH

DOWNTOWN = ROOMS_BY_ID["downtown"].rules


def on_the_felt(view):
    return [*view.dealer, *(card for hand in view.every_hand().values() for card in hand.cards)]


def watch(rules, seats, random, moves=90):
    """Count each card as its event shows it, and compare in every frame. Returns the kinds of event met."""
    shoe, bets = Shoe.shuffled(random, rules.decks), [10] * min(seats, 3)
    rivals = (
        Seat(chair, rival, 10, 1000) for chair, rival in ((0, "grapes"), (4, "plum"))[: max(0, seats - 3)]
    )
    shoe = replace(shoe, cut=CUT_RANGES[rules.decks][-1])
    game = live_game.LiveGame(
        shoe, part_dealt(shoe, 100_000, shoe.cut, rules, tuple(sorted((*your_seats(bets), *rivals))))
    )
    playback, running, met = Playback(game.view, lambda sound: None), count_of(shoe.cards[: shoe.cut]), set()
    greedy = (Action.SPLIT, Action.HIT) if rules.decks == 1 else ()  # so that the shoe may run dry
    for _ in range(moves):
        if legal := sorted(legal_actions(game.view), key=str):
            game, events = game.played(
                random.choice([*legal, *[move for move in legal if move in greedy] * 9])
            )
        else:
            game, swept = game.swept(random)
            game, events = game.dealt(bets)
            events = swept + events
        counts, view = {playback.shown: running}, playback.shown
        for event in events:
            view = event.apply(view)
            if isinstance(event, ev.Shuffled | ev.TrayShuffled):
                running = count_of(on_the_felt(view))
            running += count_of([event.card] if hasattr(event, "card") else [])
            counts[view] = running
        met |= set(map(type, events))
        playback.play(events)
        while playback.busy:
            assert count_in(playback.moment().before).running == counts[playback.shown]
            playback.step(0.3)
        assert not (game.settled and game.view.hole_down)
        start = part_dealt(game.shoe, game.start_bank, game.start_dealt, rules, game.seats)
        assert count_in(live_game.play_out(start, game.moves)[0].view).running == running  # as after a resume
    return met


@settings(max_examples=15)
@given(st.sampled_from(EVERY_TABLE), st.integers(1, 5), st.integers())
def test_the_running_count_is_the_tags_of_the_cards_shown_so_far(rules, seats, seed):
    assert ev.RoundEnded in watch(rules, seats, Random(seed))


def test_that_holds_in_company_through_every_odd_ending():
    tables = Rules(decks=1), Rules(decks=1, surrender=True), ROOMS_BY_ID["london"].rules
    met = {kind for seed in range(24) for rules in tables for kind in watch(rules, 5, Random(seed), 14)}
    assert {ev.TrayShuffled, ev.Shuffled, ev.Surrendered, ev.InsuranceSettled, ev.Peeked} <= met


def at_twelve_against_a_three(sit, count=Counting.SHOWN, **more):
    player = sit(RICH, rules=DOWNTOWN, **more)
    player.context.change(count=count)
    player.deal(25)
    player.play("H H H S")
    player.deal()
    return player


def test_k_goes_round_shown_asked_and_off_and_says_what_it_is_worth(sit):
    player = sit("2s 5d 3h Kc")
    player.deal(25)
    assert "Running" not in player.words
    player.press_in_turn(pygame.K_k)
    assert "Running +3 Decks left 6 True count 0" in player.words
    assert "gains about 0.4 units" in player.words and "ask a counter to leave" in player.words
    player.press_in_turn(pygame.K_k)
    assert "+3" not in player.words and player.session.settings.count is Counting.ASKED
    player.press_in_turn(pygame.K_k)
    assert player.session.settings.count is Counting.OFF


def test_the_count_is_the_same_after_a_restart(sit, tmp_path):
    player = at_twelve_against_a_three(sit, folder=tmp_path)
    player.session.close()
    assert "Running +10" in player.words and "Running +10" in sit(folder=tmp_path).words


@pytest.mark.parametrize(("count", "ringed"), [(Counting.SHOWN, Action.STAND), (Counting.OFF, Action.HIT)])
def test_the_ring_follows_the_index_only_with_the_count_on(sit, count, ringed):
    player = at_twelve_against_a_three(sit, count)
    player.press_in_turn(pygame.K_c)
    assert player.scene.ringed is ringed


@pytest.mark.parametrize(
    ("move", "said"), [("S", "Right, by the count"), ("H", "The count called for standing")]
)
def test_neither_move_is_charged_or_goes_to_mastery(sit, move, said):
    player = at_twelve_against_a_three(sit)
    player.context.change(coach=move == "S", coach_style=CoachStyle.TEST_ME)
    learner = player.session.practice.learner
    player.play(move)
    player.wait(2)
    assert said in player.words and player.session.practice.learner == learner
    made = player.session.save.read(lambda db: judged_moves(db, 2))[0]
    assert (made.cost, made.by_the_count, made.right_move) == (0, True, Action.HIT)


def test_a_third_move_is_still_a_mistake(sit):
    player = at_twelve_against_a_three(sit)
    player.play("D")
    assert player.session.save.read(lambda db: judged_moves(db, 2))[0].cost > 0


def test_a_count_to_be_asked_for_shows_until_the_next_deal_to_one_who_joins_the_shoe(sit, tmp_path):
    player = sit("2s 5d 3h Kc 2c", folder=tmp_path)
    player.deal(25)
    player.play("S")
    player.click_in_turn("Menu", "Ask me")
    player.key(pygame.K_ESCAPE)
    player.wait(0.5)
    assert "Running +" in player.words
    player.deal()
    assert "Running" not in player.words
    running = count_in(player.session.table.view).running
    player.session.close()
    assert f"Running {running:+}" in sit(folder=tmp_path).words


def test_the_hidden_count_is_asked_for_and_can_be_typed(sit):
    player = at_twelve_against_a_three(sit, Counting.ASKED)
    while not isinstance(player.scene, CountCheck):
        player.play_by_the_chart() if player.session.table.view.turn else player.deal()
    running, bank = count_in(player.session.table.view).running, player.session.table.view.bank
    type_text(player, "-12")
    assert f"It is {running:+}, not −12" in player.words and player.session.table.view.bank == bank


def test_a_counted_shoe_from_the_course_to_its_report_and_replay(sit):
    player = sit("8s 6d 8h Tc")
    player.deal(25)
    player.context.change(coach=True)
    free_play = player.session.table.view
    begin(player, Step.SHOE)
    table = player.session.counted
    while not table.over:
        play_counted_round(player)
        assert not {"Hint", "Why?"} & set(player.controls)
        give_the_count(player, out_by=len(table.shoe.checks) == 1)
        if table.short_paid and not table.shoe.caught:
            player.click_in_turn("Paid short!")
            assert "Well caught" in player.words and player.context.playback.shown == table.view
    player.click_in_turn("Report")
    assert "Not yet" in player.words and "Miscounts 1 of" in player.words
    assert player.session.practice.counting(table.rules) == {Step.SHOE: table.shoe.in_a_row}
    player.click_in_turn("Replay the cards", "Show all")
    assert "which is 1 too high" in player.words
    assert (player.session.playing.view, player.session.practice.learner.hands) == (free_play, 0)


def test_a_payout_can_be_challenged_while_the_count_is_asked_and_the_report_names_a_wrong_bet(sit):
    begin(player := sit(), Step.SHOE)
    play_counted_round(player, bet=200)
    while not isinstance(player.scene, CountCheck):
        play_counted_round(player)
    player.press_in_turn(pygame.K_b)
    assert "You were paid rightly" in player.words or "Well caught" in player.words
    assert give_the_count(player)
    player.click_in_turn("Finish", "Finish")
    assert "At a true count of 0 you bet 200. It called for 25." in player.lines


def test_leaving_a_counted_shoe_asks_first_and_the_pace_is_its_own(sit):
    player = sit()
    player.go_to(Step.SHOE)
    player.click_in_turn("Fast", "Start")
    assert player.context.playback.pace > 1
    play_counted_round(player)
    hurry(player)
    player.press_in_turn(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert player.session.counted
    player.press_in_turn(pygame.K_ESCAPE)
    player.click_in_turn("Finish", "Done")
    assert player.session.counted is None and player.context.playback.pace == 1
    assert "What it is worth here" in player.words


def test_random_input_never_breaks_a_counted_shoe(sit):
    player, random = sit(), Random(4)
    keys = [pygame.K_SPACE] * 4 + [
        pygame.K_s,
        pygame.K_h,
        pygame.K_n,
        pygame.K_b,
        pygame.K_1,
        pygame.K_RETURN,
    ]
    for _ in range(260):
        if not player.session.counted:
            player.go_to(Place.COUNTED_SHOE)
        player.click(random.choice(list(player.controls))) if random.random() < 0.3 else player.key(
            random.choice(keys)
        )
        player.context.playback.step(random.choice([0, 2, 9]))
        player.loop.now += 0.7
        player.frame()
        assert not player.loop.canvas.overflows
