"""Scripted play in real time, through the real loop, with a real save and the odds on their thread."""

import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast

import pygame

from game.coach import advise
from game.rules.view import Phase
from game.scenes.betting import Betting
from game.session import Session
from support.player import Player

# A blackjack, insurance, a split with a double, and a bust, before the shoe takes over.
OPENING = "As Kd Jh 9c  Qs Ad Kh 7c  8s 6d 8h Qc 3s Js Kc Qd  Jd Kh 6h Qh Ks"
TABLES = {False: "alone", True: "five seats"}
THINKING_SECONDS = 0.65  # any quicker, and two clicks on one spot would be a burst


@contextmanager
def seated(
    size: tuple[int, int], cards: str = OPENING, coach: bool = True, full: bool = False
) -> Iterator[Player]:
    """At a `full` table the player has two seats, beside three rivals."""
    with tempfile.TemporaryDirectory() as folder:
        session = Session(Path(folder), seed=1, cards=cards)
        if full:
            session.table.seat([25, 25], ["melon", "plum", "orange"])
        session.change(coach=coach)
        with closing(Player(size=size, session=session)) as player:
            player.app.start()
            yield player


def next_control(player: Player) -> str:
    view = player.context.playback.shown
    if view.phase is not Phase.BETTING:
        return f"Move {advise(view).action.name.lower()}"
    empty = [chair for chair, bet in cast(Betting, player.scene).bets.by_chair.items() if not bet.amount]
    if not empty:
        return "Deal"
    return "Chip 25" if cast(Betting, player.scene).bets.chair in empty else f"Seat {empty[0]}"


def run_for(player: Player, seconds: float, playing: bool) -> list[float]:
    """Run the game's own loop, and return how long each frame of the moving table took."""
    loop, times = player.loop, []
    end, ready = loop.now + seconds, loop.now

    def frame(events: Iterable[pygame.Event], elapsed: float) -> None:
        nonlocal ready
        if player.context.playback.busy:
            ready = loop.now
        elif playing and loop.now - ready > THINKING_SECONDS:
            ready = loop.now
            kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
            events = [*events, *(player.mouse(kind, next_control(player)) for kind in kinds)]
        began = time.perf_counter()
        changed = player.app.frame(events, elapsed)
        took = time.perf_counter() - began
        if changed and player.context.playback.moment().moving:
            times.append(took)
        loop.running = loop.now < end

    loop.running = True
    loop.run(frame)
    return times
