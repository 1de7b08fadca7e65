"""One spot or one key, pressed over and over from each phase, does what was meant or nothing."""

from contextlib import closing
from random import Random
from typing import NamedTuple

import pygame
import pytest

from game.rules.view import Phase
from game.ui.table.layout import layout_for
from support.player import Player
from support.presses import note_moves, press_each

RATES = range(2, 11)  # presses a second
SECONDS = 3  # enough to outlast a hurried round
DOUBLE_CLICK = 0.3
BET = 25
SPOTS = ("Hit", "Stand", "Double", "Split", "Deal", "Chip 10", "Max", "circle", "felt")
KEYS = {name: ord(name) for name in "hsdpin1x"} | {"space": pygame.K_SPACE}


class Start(NamedTuple):
    """`meant` is what a burst does on each control that is awake, until that hand or question ends."""

    phase: Phase
    cards: str
    clicks: str
    meant: dict[str, str]


def either(**moves):
    """The same for a move's button and for its key."""
    keys = {"Hit": "h", "Stand": "s", "Double": "d", "Split": "p"}
    return moves | {keys[name]: meant for name, meant in moves.items()}


ANSWERS = {"Hit": "N", "Stand": "N", "n": "N", "Double": "I", "Split": "I", "i": "I"}
DEALS = {"Deal": "deal", "space": "deal"}
STARTS = {
    "betting": Start(Phase.BETTING, "5s 6d 5h 9c", "", DEALS),
    "betting before a blackjack": Start(Phase.BETTING, "As 6d Kh 9c", "", DEALS),
    "dealing": Start(Phase.DEALING, "5s 6d 5h 9c", "Deal", {}),
    "dealing an ace": Start(Phase.DEALING, "5s Ad 5h 9c", "Deal", {}),
    "insurance": Start(Phase.INSURANCE, "5s Ad 5h 9c", "Deal", ANSWERS),
    "insurance that ends the round": Start(Phase.INSURANCE, "5s Ad 5h Kc", "Deal", ANSWERS),
    "a pair": Start(
        Phase.PLAYER_TURN,
        "4s 7d 4h Tc 4d 4c Kd",
        "Deal",
        either(Hit="H H H", Stand="S", Double="D", Split="P"),
    ),
    "the first split hand": Start(
        Phase.PLAYER_TURN,
        "8s 7d 8h Tc 8d 4c 9d 3c",
        "Deal Split",
        either(Hit="H H", Stand="S", Double="D", Split="P"),
    ),
    "the last split hand": Start(
        Phase.PLAYER_TURN,
        "8s 7d 8h Tc Kd 3c 4d Qs",
        "Deal Split Stand",
        either(Hit="H H", Stand="S", Double="D"),
    ),
    "the dealer's turn": Start(Phase.DEALER_TURN, "Ts 2d Kh 3c 4d 5s 4c", "Deal Stand", {}),
    "settlement": Start(Phase.SETTLEMENT, "Ts 9d Kh 9c", "Deal Stand", {}),
}


def reach(player, start, random):
    """Stop a random way into the phase."""
    for name in (f"Chip {BET}", *start.clicks.split()):
        player.settle()
        player.click(name)
    if start.meant:
        player.settle()
        return
    while player.context.playback.shown.phase is not start.phase:
        player.frame(elapsed=0.05)
    player.frame(elapsed=random.uniform(0, 0.1))
    player.wait(random.choice((0, 0.1, 0.2, 0.4)))


def moves_allowed(start, name, rate):
    meant = start.meant.get(name, "").split()
    return meant[:1] if name in SPOTS and 1 / rate < DOUBLE_CLICK else meant


def bet_allowed(start, name, presses):
    chips = {"Chip 10": BET + 10 * presses, "1": BET + 10 * presses}
    if start.phase is not Phase.BETTING:
        return chips.get(name, BET) if start.phase is Phase.SETTLEMENT else BET
    return (chips | {"Max": 1000, "x": 1000, "circle": 0}).get(name, BET)


@pytest.mark.parametrize("situation", STARTS)
def test_mashing_makes_only_the_moves_and_bets_that_were_meant(sit, monkeypatch, situation):
    # Neither pictures nor grades bear on input, and both are slow.
    monkeypatch.setattr("game.ui.loop.Loop._draw", lambda loop: [])
    monkeypatch.setattr("game.session.Session.poll", lambda session: False)
    # Steady tapping on Deal is the one exception, and has tests of its own.
    monkeypatch.setattr("game.scenes.betting._TAPPING_DEALS_AFTER", 60)
    start, random, made, wrong = STARTS[situation], Random(situation), note_moves(monkeypatch), {}
    empty = sit()
    places = {"circle": layout_for(empty.loop.canvas.box).circle, "felt": (800, 370)}
    places |= {name: empty.controls[name].box.centre for name in SPOTS if name not in places}
    for name in (*SPOTS, *KEYS):
        for rate in RATES:
            with closing(Player(start.cards)) as player:
                reach(player, start, random)
                assert player.context.playback.shown.phase is start.phase
                made.clear()
                presses = int(SECONDS * rate)
                targets = [KEYS.get(name) or unsteady(places[name], random) for _ in range(presses)]
                press_each(player, targets, 1 / rate)
                assert not player.context.playback.busy, f"{name} at {rate} a second did not hurry the table"
                done = list(made), player.scene.mode.bets.chosen.amount
                allowed = moves_allowed(start, name, rate), bet_allowed(start, name, presses)
                if done != allowed:
                    wrong[name, rate] = f"{done}, not {allowed}"
    assert wrong == {}


def unsteady(point, random):
    return point[0] + random.uniform(-4, 4), point[1] + random.uniform(-4, 4)
