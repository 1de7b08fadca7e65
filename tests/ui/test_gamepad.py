"""Playing with a gamepad alone."""

import ctypes

import pygame
import pytest

from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from game.rules.view import Phase
from game.screens.match_results import MatchResultsScreen
from game.screens.practice.flash_cards import Stage
from game.ui import sdl
from game.ui.loop import STEP
from support.gamepad import work
from support.matches import to_your_turn

BUTTON_FOR = {
    Action.HIT: "X",
    Action.STAND: "Y",
    Action.DOUBLE: "LB",
    Action.SPLIT: "RB",
    Action.SURRENDER: "LT",
    Action.DECLINE: "X",
}


def play(player, *buttons):
    for button in buttons:
        player.pad(button)
        player.settle()


def stick(value, axis=pygame.CONTROLLER_AXIS_LEFTX):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)


def test_a_round(sit):
    player = sit("8s 6d 8h Tc 3c Kd 2h 9h 7c")
    work(player, "Chip 25")
    play(player, "RB", "RB", "LB", "Start", "RB", "LB", "X", "Y")
    view = player.session.table.view
    assert [(str(hand.total), hand.bet) for hand in view.hands] == [("21", 60), ("19", 30)]
    assert view.bank == 1090
    play(player, "A")
    assert player.session.table.rounds_dealt == 2


@pytest.mark.parametrize(("button", "insured"), [("X", 0), ("Y", 0), ("LB", 5), ("RB", 5)])
def test_hit_and_stand_never_buy_insurance(sit, button, insured):
    player = sit("Ts Ad 8h 9c")
    play(player, "RB", "Start", button)
    assert (player.session.table.view.phase, player.session.table.view.insurance) == (
        Phase.PLAYER_TURN,
        insured,
    )


def test_a_move_that_is_not_allowed_gives_its_own_reason(sit):
    player = sit("Ts 6d 8h 9c")
    play(player, "RB", "Start")
    player.pad("RB")
    assert player.scene.refused[0] == "move split"


def test_mashing_stand_does_not_clear_the_next_bet(sit):
    player = sit("Ts 6d 8h 9c 9d")
    play(player, "RB", "Start")
    for _ in range(12):
        player.pad("Y")
    assert player.scene.bets.amounts == [10]


def test_a_match(sit):
    player = sit()
    work(player, "Arcade")
    player.pad("Start")
    while to_your_turn(player):
        view = player.session.playing.view
        player.pad(*(["Y"] if view.turn else ["RB", "Start"]))
    assert isinstance(player.scene, MatchResultsScreen)
    assert player.session.matches.table.match.round == 6


def test_a_drill(sit):
    player = sit(rules=ROOMS_BY_ID["strip"].rules)
    work(player, "Practice")
    work(player, "Drill")
    cards = player.scene
    for _ in range(8):
        while cards.stage is not Stage.ASKING:
            player.wait(0.3)
        player.pad(BUTTON_FOR[cards.question.move])
    assert [answer.right for answer in cards.answers] == [True] * 8
    work(player, "Finish")
    assert "Not one miss" in player.lines


def test_a_new_player_takes_a_default_name(sit, tmp_path):
    player = sit(folder=tmp_path)
    player.pad("B")
    work(player, "Players")
    work(player, "Add a player")
    player.pad("A")
    assert player.context.player.name == "Player 2"


def test_its_buttons_are_shown_while_it_is_in_use(sit):
    player = sit("8s 6d 8h Tc")
    play(player, "RB", "Start")
    assert {"X", "Y", "LB", "RB"} <= set(player.lines)
    assert "H" not in player.lines
    player.press_in_turn(pygame.K_c)
    assert "H" in player.lines
    assert "LB" not in player.lines


def test_a_drifting_stick_neither_moves_the_focus_nor_keeps_the_game_awake(sit):
    player = sit()
    player.wait(2)
    rest, due = player.loop.rest, player.loop.canvas.next_frame
    for value in range(-14000, 14000, 2000):
        joystick = pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=value / 32768)
        assert not player.app.frame([stick(value), joystick], STEP / 10)
    assert (player.scene.focus, player.loop.rest, player.loop.canvas.next_frame) == (None, rest, due)
    assert rest > STEP


def test_a_stick_moves_once_however_it_wavers_and_again_if_held(sit):
    player = sit()
    for value in 21000, 19000, 22000, 15000, 30000:
        player.frame(stick(value))
    assert player.focused == "Chip 10"
    player.wait(0.5)
    assert player.focused == "Chip 25"
    player.frame(stick(0))
    player.wait(1)
    assert player.focused == "Chip 25"


def test_it_can_be_plugged_in_and_out_at_any_time(sit, monkeypatch):
    """Through SDL itself, with a pad that it makes up."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    player, library = sit(), sdl._library()
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    player.loop.gamepads.start()

    def pump():
        player.frame(*pygame.event.get())

    for focused in "Chip 10", "Chip 25":
        place = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        pump()
        pad = ctypes.c_void_p(library.SDL_JoystickOpen(place))
        library.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_DPAD_RIGHT, 1)
        pump()
        assert player.loop.canvas.by_gamepad
        library.SDL_JoystickDetachVirtual(place)
        pump()
        player.wait(1)  # it was unplugged with a direction held
        assert (player.focused, player.loop.canvas.by_gamepad) == (focused, False)
