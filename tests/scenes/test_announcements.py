"""The lettering that each result gets."""

from random import Random

import pytest

from game.rules import events as ev
from game.rules.moves import Action, legal_actions
from game.rules.view import Phase
from game.session import Session
from game.ui.art import chips, lettering, results
from game.ui.table.announcements import Voice, announcement_for


def result_of(cards, moves):
    session = Session(None, seed=1, cards=cards, background=False)
    session.table.deal(100)
    for letter in moves.split():
        session.table.act(Action(letter), helped=False)
    session.close()
    assert session.table.view.phase is Phase.BETTING
    return session.table.view


@pytest.mark.parametrize(
    ("cards", "moves", "words", "voice"),
    [
        ("As 9d Kh 7c", "", "Blackjack", Voice.GRAND),
        ("As Ad Kh Kc", "N", "Push", Voice.CALM),
        ("Ts Kd 9h Ac", "", "The dealer has blackjack", Voice.LOSS),
        ("Ts Ad 9h Kc", "I", "The dealer has blackjack", Voice.CALM),
        ("Ts 9d Th 8c", "S", "You win", Voice.WIN),
        ("Ts Td Th Tc", "S", "Push", Voice.CALM),
        ("Ts Td 7h Kc", "S", "Dealer wins", Voice.LOSS),
        ("7s 9d 7h 8c 7d", "H", "You win", Voice.FLOURISH),
        ("2s 9d 3h 8c 4d 5c 6s", "H H H S", "You win", Voice.FLOURISH),
        ("9s 9d 9h 8c Ks Kd", "P S S", "You win 200", Voice.FLOURISH),
        ("Ts Ad Th 7c", "I S", "You win 50", Voice.WIN),
        ("9s 9d 9h 8c Ks 7d", "P S S", "You break even", Voice.CALM),
        # Fine hands in rounds that lose.
        ("2s Td 3h Kc 4d 5c 4s", "H H H S", "Dealer wins", Voice.LOSS),
        ("7s 9d 7h 8c 7d 7c 2s 3d", "P H D", "You lose 100", Voice.LOSS),
        ("Ts Ad 8h 7c", "I S", "You lose 50", Voice.LOSS),
    ],
)
def test_each_result_has_its_own_words_and_voice(cards, moves, words, voice):
    shown = announcement_for(result_of(cards, moves))
    assert (shown.words, shown.voice) == (words, voice)


@pytest.mark.parametrize(
    ("cards", "moves", "small"),
    [
        ("2s 9d 3h 8c 4d 5c 6s", "H H H S", "With five cards"),
        ("7s 9d 7h 8c 7d", "H", "With three sevens"),
        ("9s 9d 9h 8c Ks Kd", "P S S", "With both hands"),
        ("As 9d Ah 8c Ks Kd", "P", "Split aces get one card each"),
    ],
)
def test_a_flourish_is_small_print_that_promises_no_bonus_or_trophy(cards, moves, small):
    shown = announcement_for(result_of(cards, moves))
    assert (shown.voice, shown.small) == (Voice.FLOURISH, small)


def test_a_bust_has_its_stamp_and_no_lettering():
    assert announcement_for(result_of("Ts 9d 6h 8c Kd", "H")) is None


def test_the_voice_follows_the_net_result_in_random_play():
    session, random, voices = (
        Session(None, seed=2, background=False),
        Random(2),
        {-1: set(), 0: set(), 1: set()},
    )
    table = session.table
    for _ in range(1500):
        table.deal(10)
        while actions := sorted(legal_actions(table.view), key=str):
            table.act(Action.SPLIT if Action.SPLIT in actions else random.choice(actions), helped=False)
        if shown := announcement_for(table.view):
            voices[int(table.view.net.compare(0))].add(shown.voice)
    session.close()
    assert voices == {-1: {Voice.LOSS}, 0: {Voice.CALM}, 1: {Voice.WIN, Voice.FLOURISH, Voice.GRAND}}


@pytest.mark.parametrize("size", [(960, 540), (1260, 540), (960, 960)])
def test_the_chips_of_a_refill_never_cross_its_lettering(sit, size):
    player, lettered = sit("Ts Kd 9h Qc", size=size), 0
    player.click("Max")
    player.deal()
    player.click("Stand")
    canvas, playback = player.loop.canvas, player.context.playback

    def areas(painter, wanted=lambda *args: True):
        painted = canvas.pictures.painted_by(painter)
        return [
            picture.get_bounding_rect(170).move(area[:2])
            for picture, area, *_ in canvas._stamps
            if picture in painted and wanted(*painted[picture])
        ]

    while playback.busy:
        player.frame()
        if isinstance(playback.moment().event, ev.Refilled):
            words = areas(lettering.gilded, lambda text, *_: text == "A free refill")
            words += areas(lettering.words, lambda text, *_: text.startswith("Your bank goes back"))
            lettered += bool(words)
            assert all(area.collidelist(areas(chips.stack)) < 0 for area in words)
    assert lettered
    assert "A free refill" in player.words


def test_a_blackjacks_rays_leave_with_its_lettering(sit):
    player = sit("As 9d Kh 8c")
    player.click_in_turn("Chip 25", "Deal")
    playback, canvas = player.context.playback, player.loop.canvas

    def rays_show():
        return any(stamp[0] in canvas.pictures.painted_by(results.rays) for stamp in canvas._stamps)

    while playback.busy:
        playback.hurry()
        player.frame()
    player.click("Deal")
    assert rays_show()
    while playback.moment().t < 0.35:
        player.frame()
    assert isinstance(playback.moment().event, ev.Cleared) and not rays_show()
