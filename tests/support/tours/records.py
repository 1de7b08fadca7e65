"""History, its replay and Progress: empty, after a few rounds, and after many."""

import os
import re
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pygame

from game.coach.chart import UPCARDS, Cell, Kind, typical_spot
from game.coach.strategy import chart_move
from game.context import Place
from game.records.storage.copies import list_backups
from game.records.storage.folder import SAVE_NAME
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from game.screens.backups.questions import ask_before_quitting
from game.session import Session
from support import long_game
from support.player import Player
from support.tours import Shots, Size

_EVENING = 1_780_000_000.0
_TOPICS = {"results": "Results", "skill": "Skill", "mastery": "Mastery", "fair": "Is it fair?"}
# Each is the top of the shoe, and the moves to make.
_FOUR_HANDS = "8s Ad 8h 6c 8d 8c 2s 2h 2d Ah As Ac 3s 3h Kd Qs 3d 9h Jc", "IPPPHHHHHHSDSHS"
_ONE_SLIP = "Ts Kd 3h 7c 2s", "HS"


def shots(size: Size) -> Shots:
    for script in (_empty, _a_few_rounds, _many_rounds, _several_tables, _backups):
        yield from script(size)


def _player(size: Size, cards: str = "", rules: Rules = CHERRY) -> Player:
    session = Session(None, seed=5, cards=cards, rules=rules, clock=lambda: _EVENING, background=False)
    return Player(size=size, session=session)


def _open(player: Player, place: Place) -> None:
    player.context.stack.back_to_table()
    player.go_to(place)
    player.loop.redraw()
    player.wait(0.3)


def _progress(player: Player, label: str) -> Shots:
    _open(player, Place.PROGRESS)
    for name, topic in _TOPICS.items():
        player.click(topic)
        player.wait(0.3)
        yield f"progress-{name}{label}", player


def _empty(size: Size) -> Shots:
    with closing(_player(size)) as player:
        _open(player, Place.HISTORY)
        yield "history-empty", player
        yield from _progress(player, "-empty")


def _a_few_rounds(size: Size) -> Shots:
    with closing(_player(size, f"As 9d Kh 7c {_ONE_SLIP[0]} {_FOUR_HANDS[0]}")) as player:
        for moves in ("", _ONE_SLIP[1], _FOUR_HANDS[1]):
            long_game.play_moves(player.session, moves)
        yield from _progress(player, "-few")
        player.click("Today")
        player.click("Mastery")
        player.hover("13 against a ten")
        player.wait(0.3)
        yield "progress-mastery-today", player
        _open(player, Place.HISTORY)
        yield "history-four-hands", player
        player.key(pygame.K_DOWN)
        player.click("Replay")
        for _ in range(2):
            player.click("Step")
        player.wait(1.5)
        yield "replay-mistake", player
        player.click("Step")
        player.wait(5)
        yield "replay-result", player


def _many_rounds(size: Size) -> Shots:
    with closing(_player(size)) as player:
        long_game.play(player.session, 700, Random(3))
        yield from _progress(player, "")
        _open(player, Place.HISTORY)
        yield "history", player
        player.click("With mistakes")
        player.click("Older")
        player.wait(0.3)
        yield "history-mistakes", player


def _several_tables(size: Size) -> Shots:
    strip, london = ROOMS_BY_ID["strip"].rules, ROOMS_BY_ID["london"].rules
    generous = Rules(decks=1, resplit_aces=True, surrender=True)
    with closing(_player(size, "Ts 6d 3h Tc", strip)) as player:
        session = player.session
        long_game.play_moves(session, "R")
        _open(player, Place.HISTORY)
        yield "history-surrender", player
        player.click("Replay")
        player.click("Step")
        player.wait(3)
        yield "replay-surrender", player
        long_game.tour_the_tables(session, (CHERRY, generous, strip), 130, Random(3))
        for up in UPCARDS:
            eleven, nines = (
                typical_spot(Cell(*hand, up), strip) for hand in ((Kind.HARD, 11), (Kind.PAIR, 9))
            )
            for _ in range(4):
                session.practice.answer(eleven, Action.HIT, "drill")
            session.practice.answer(nines, chart_move(nines), "drill", seconds=up)
        long_game.tour_the_tables(session, (generous, london), 4, Random(1))
        yield from _progress(player, "-all-tables")
        player.click("Tables")
        player.wait(0.3)
        yield "progress-table-list", player
        player.click("Unnamed table")
        for name in "results", "fair":
            player.click(_TOPICS[name])
            player.wait(0.3)
            yield f"progress-{name}-one-table", player
        _open(player, Place.HISTORY)
        yield "history-several-tables", player


def _backups(size: Size) -> Shots:
    with tempfile.TemporaryDirectory() as name, closing(Player(size=size, folder=Path(name))) as player:
        _open(player, Place.BACKUPS)
        yield "backups-empty", player
        for rounds in range(8):
            long_game.play(player.session, 4 * rounds, Random(rounds))
            player.session.save.back_up()
        Path(name, "blackjack (a sync tool's conflicted copy from the other computer).sqlite").write_text("?")
        for days, backup in enumerate(list_backups(Path(name))):
            os.utime(backup.file, (0, _EVENING - days * 190_000))
            backup.file.rename(Path(name, re.sub(r"\d{4}-\d\d-\d\d", "2026-05-28", backup.file.name)))
        _open(player, Place.BACKUPS)
        yield "backups", player
    yield from _save_questions(size)


def _save_questions(size: Size) -> Shots:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Session(folder, seed=1, background=False)) as session:
            long_game.play(session, 10, Random(1))
            older = session.save.back_up()
            long_game.play(session, 6, Random(2))
        older.replace(folder / SAVE_NAME)
        os.utime(list_backups(folder)[0].file, (0, _EVENING))
        with closing(Player(size=size, folder=folder)) as player:
            player.wait(0.7)
            yield "later-copy", player
            player.click_in_turn("Keep the save")
            player.session.save.trouble = "the disk is full"
            ask_before_quitting(player.context, player.loop.quit)
            player.wait(0.7)
            yield "quit-unsaved", player
