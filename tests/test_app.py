"""The menu, the error screen, and a storm of random input."""

from contextlib import closing
from datetime import date
from itertools import product
from random import Random

import pygame
import pytest

from game.arcade.rivals import RIVALS
from game.arcade.today import cup_of
from game.arcade.tour import TOUR
from game.coach import advise
from game.context import Place, Rematch
from game.faults import LOG_NAME
from game.records.settings import Settings, Speed
from game.rules.moves import Action
from game.rules.view import Phase
from game.scenes.player_turn import PlayerTurn
from game.ui.gamepad import BUTTONS
from game.ui.sound import Sound
from support import matches, shortcuts
from support.player import Player, pad_events
from support.tours import company
from support.tours.arcade import win_cherries

SCREENS = [
    place
    for place in Place
    if place not in (Place.MENU, Place.TABLE, Place.MATCH_RESULTS, Place.COUNTED_SHOE)
]


def tab_to(player, name):
    for _ in player.controls:
        player.key(pygame.K_TAB)
        if player.focused == name:
            return
    pytest.fail(f"Tab never reaches {name}")


def test_settings_by_mouse_are_in_force_and_saved(tmp_path):
    with closing(Player(folder=tmp_path)) as player:
        for name in ("Menu", "Volume", "Fast", "Reduced motion"):
            player.click(name)
        assert (player.context.sound.volume, player.context.playback.pace) == (0.5, 1.8)
        player.click("Mute")
        assert player.context.sound.volume == 0
        player.resize((1100, 700))
        position = player.loop.window.native.position
    with closing(Player(folder=tmp_path)) as player:
        saved = Settings(
            volume=50,
            muted=True,
            speed=Speed.FAST,
            reduced_motion=True,
            window_size=(1100, 700),
            window_position=position,
        )
        assert player.session.settings == saved
        assert player.loop.canvas.reduced_motion


def test_settings_by_keyboard(sit):
    player = sit()
    player.key(pygame.K_ESCAPE)
    tab_to(player, "Volume")
    player.key(pygame.K_LEFT)
    tab_to(player, "Relaxed")
    for key in pygame.K_RETURN, pygame.K_m, pygame.K_c, pygame.K_F11, pygame.K_ESCAPE:
        player.key(key)
    settings = player.session.settings
    assert (settings.volume, settings.speed) == (60, Speed.RELAXED)
    assert (settings.muted, settings.coach, settings.full_screen) == (True, True, True)
    assert player.context.stack.at_table


WAYS = {
    Place.RUSH: ["Arcade", "Rush"],
    Place.TROPHIES: ["Arcade", "Trophies"],
    Place.TOUR_END: ["Arcade", "See the ending"],
    Place.TRIP: ["Practice", "Plan a trip"],
}


@pytest.mark.parametrize("place", SCREENS)
def test_the_menu_leads_to_every_screen_and_escape_leads_back(sit, place, tmp_path):
    player = sit(folder=tmp_path)
    if place is Place.TOUR_END:
        win_cherries(player, [1] * len(TOUR))
    way = WAYS.get(place, [place.name.title()])
    player.key(pygame.K_ESCAPE)
    for name in way:
        tab_to(player, name)
        player.key(pygame.K_RETURN)
    expected = "FlashCards" if place is Place.RUSH else f"{place.name.title().replace('_', '')}Screen"
    assert type(player.scene).__name__ == expected
    for _ in way:
        player.key(pygame.K_ESCAPE)
    assert "Deal" in player.controls


def test_opening_a_screen_that_reads_the_save_completes_the_playback(sit):
    player = sit("Ts 9d 6h 8c Kd")
    player.deal(25)
    player.click("Hit")
    player.click("Progress")
    assert player.context.playback.shown == player.session.table.view
    player.frame(*(pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in (pygame.K_ESCAPE, pygame.K_h)))
    assert "Deal" in player.controls


def test_a_double_click_never_falls_through_a_screen_that_it_opens_or_closes(sit):
    player = sit("Ts 9d 6h 8c Kd")
    player.deal(25)
    hit = player.controls["Hit"].box.centre
    player.key(pygame.K_ESCAPE)
    player.click(hit)
    player.click(hit)
    assert len(player.session.table.view.hand.cards) == 2
    player.key(pygame.K_ESCAPE)
    practice = player.controls["Practice"].box.centre
    player.click(practice)
    player.click(practice)
    assert type(player.scene).__name__ == "PracticeScreen"


def test_start_over_asks_first(sit, tmp_path):
    player = sit("Ts 9d Th 8c", folder=tmp_path)
    player.deal(25)
    player.play("S")
    for name in "Menu", "Start over", "Keep playing":
        player.click(name)
    assert player.session.table.view.bank == 1025
    player.click("Start over")
    player.click("Erase everything")
    player.settle()
    assert "1,000 play chips" in player.words
    assert "Click a chip to bet" in player.words
    assert len(list(tmp_path.glob("*backup*"))) == 1


@pytest.mark.parametrize("how", ["button", "window"])
def test_quit(sit, how):
    player = sit()
    if how == "button":
        player.click("Menu")
        player.click("Quit")
    else:
        player.frame(pygame.Event(pygame.QUIT))
    assert not player.loop.running


def test_reopening_shows_the_same_decision(tmp_path):
    with closing(Player("8s 6d 8h Tc 3s", folder=tmp_path)) as player:
        player.deal(25)
        player.click("Split")  # and close before it is animated
    with closing(Player(folder=tmp_path)) as player:
        assert "950 play chips" in player.words
        assert "11" in player.lines
        assert player.controls["Double"].why_not is None


def test_a_fault_shows_the_error_screen_and_the_save_is_intact(sit, tmp_path, monkeypatch):
    player = sit("Ts 9d 2h 8c 3d", folder=tmp_path)
    player.deal(25)
    with monkeypatch.context() as patch:
        patch.setattr(PlayerTurn, "draw", lambda *args: 1 / 0)
        with player.app.guarded():
            player.app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_h, mod=0)], 0.02)
        player.wait(0.3)
    assert "Something went wrong" in player.words
    assert str(tmp_path / LOG_NAME).replace(" ", "") in player.words.replace(" ", "")
    assert "ZeroDivisionError" in (tmp_path / LOG_NAME).read_text()
    player.click("Back to the table")
    player.play("S")
    assert player.session.table.view.hands[0].total.points == 15


def test_a_fault_in_the_sessions_own_work_shows_the_error_screen_too(sit, tmp_path, monkeypatch):
    player = sit(folder=tmp_path)

    def fail():
        player.loop.quit()
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr(player.session, "poll", fail)
        player.loop.run(player.app.frame, player.app.guarded)
    player.wait(0.3)
    assert "Something went wrong" in player.words


def test_a_notice_can_name_any_folder_and_a_click_closes_it(sit):
    player = sit()
    player.context.notify("Kept in /" + "\udcff игры/" * 30)
    player.wait(0.5)
    assert "Kept in" in player.words
    assert not player.loop.canvas.overflows
    space = player.scene.notice_space(player.loop.canvas.box)
    player.click((space.cx, space.bottom - 10))
    assert "Kept in" not in player.words


def test_sound_is_silent_until_a_device_is_plugged_in_and_then_varied(monkeypatch):
    sound = Sound(Random(1))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sound.start()
    sound.play("card")
    assert not pygame.mixer.get_init()

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # a device is plugged in
    sound.play("card")
    assert not pygame.mixer.get_init()
    monkeypatch.setattr("game.ui.sound.RETRY_SECONDS", 0)
    try:
        sound.play("card")
        sound.play("card")
        first, second = (pygame.mixer.Channel(number).get_sound() for number in range(2))
        assert first is not None
        assert second not in (None, first)
        sound.stop()
        sound.play("chip")
        assert pygame.mixer.get_busy()
    finally:
        pygame.mixer.quit()


KEYS = [
    *map(ord, "12345hsdpincmxtwog+- \r\t\b\x1b\x7f"),
    pygame.K_F1,
    pygame.K_F2,
    pygame.K_F3,
    pygame.K_v,
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_UP,
    pygame.K_DOWN,
]
# These leave the game, or write outside the test's folder.
SPARED = ("Quit", "Add to applications menu", "Full screen")


def bring_to(player, phase):
    """Play unseen rounds until one passes through the phase, and stop the screen there."""
    table, playback = player.session.table, player.context.playback
    player.go_to(Place.TABLE)
    while playback.shown.phase is not phase:
        if playback.busy:
            player.scene.step(0.05)
        elif table.view.phase is Phase.BETTING:
            player.scene.start(table.deal(*[10] * min(len(table.view.yours), int(table.view.bank) // 10)))
        else:
            move = Action.DECLINE if table.view.phase is Phase.INSURANCE else Action.STAND
            player.scene.start(table.act(move, helped=False))
    player.loop.redraw()
    player.frame(elapsed=0)


def do_anything(player, random):
    box, roll = player.loop.canvas.box, random.random()
    anywhere = random.uniform(-20, box.w + 20), random.uniform(-20, box.h + 20)
    named = random.choice([name for name in player.controls if name not in SPARED])
    if roll < 0.25:
        player.click(named)
    elif roll < 0.35:
        player.drag(random.choice((named, anywhere)), anywhere)
    elif roll < 0.4:
        player.frame(*pad_events(random.choice(list(BUTTONS))))
    elif roll < 0.8:
        keys = random.choices(KEYS, k=random.randint(1, 3))
        player.frame(*(pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in keys), elapsed=0.002)
    elif roll < 0.81:
        player.loop.window.native.size = random.randint(960, 1300), random.randint(540, 900)
        player.frame(*pygame.event.get())
    elif roll < 0.84:
        player.wheel(random.randint(-3, 3))
    elif roll < 0.86:
        player.frame(player.mouse(pygame.MOUSEBUTTONDOWN, named, pygame.BUTTON_RIGHT))
    elif roll < 0.9:
        player.context.stack.back_to_table()
    else:
        player.wait(0.4)


@pytest.fixture
def stormy(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE", "XDG_DATA_HOME", "XDG_CONFIG_HOME":
        monkeypatch.setenv(name, str(tmp_path))
    shortcuts.look_at_the_save_seldom(monkeypatch)


@pytest.mark.parametrize("seed", range(3))
def test_a_storm_of_clicks_keys_and_resizes_never_raises(sit, tmp_path, stormy, seed):
    random, player = Random(seed), sit(folder=tmp_path / "save", seed=seed)
    for phase in [*Phase] * 2:
        bring_to(player, phase)
        assert player.context.playback.shown.phase is phase
        for _ in range(125):
            do_anything(player, random)
            assert player.session.table.view.bank >= 0


def test_the_storm_reaches_five_seats(sit, tmp_path, stormy):
    random, player = Random(1), sit(folder=tmp_path / "save")
    for seats, phase in product((1, 3), [phase for phase in Phase if phase is not Phase.INSURANCE]):
        player.go_to(Place.TABLE)
        player.play_by_the_chart()
        company.sit(player, [10] * min(seats, int(player.session.table.view.bank) // 10), list(RIVALS))
        while (shown := player.context.playback.shown).phase is not phase:
            if player.context.playback.busy:
                player.frame(elapsed=0.1)
            else:
                player.wait(0.7)
                player.click(f"Move {advise(shown).action.name.lower()}" if shown.turn else "Deal")
        assert len(shown.seats) == 5
        for _ in range(60):
            do_anything(player, random)
            assert player.session.table.view.bank >= 0


@pytest.mark.parametrize(
    "fixture", [TOUR[0], TOUR[1], TOUR[-1], cup_of(date(2026, 3, 14))], ids=lambda one: one.key
)
def test_the_storm_reaches_a_match_and_its_results(sit, tmp_path, stormy, fixture):
    random, player = Random(fixture.key), sit(folder=tmp_path / "save")
    for round in 0, 1, 3, fixture.form.rounds, None:
        player.go_to(Place.TABLE)
        player.go_to(Rematch(fixture))
        matches.play_unseen(player, round)
        matches.to_your_turn(player)
        assert round is not None or "Rematch" in player.controls or "The Tour is complete" in player.controls
        for _ in range(60):
            do_anything(player, random)
