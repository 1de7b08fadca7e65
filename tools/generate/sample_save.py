"""Write tests/data/save-version-N.sqlite for the latest format. Once that is released, never run it again."""

import argparse
from contextlib import closing
from random import Random

from bootstrap import ROOT
from game.arcade.tour import TOUR
from game.coach.chart import Cell, Kind, typical_spot
from game.coach.strategy import chart_move
from game.records.storage.schema import latest_version
from game.rules.house_rules import Rules
from game.rules.moves import Action, legal_actions
from game.rules.rooms import ROOMS
from game.session import Session
from support import long_game

_NOON = 1_780_000_000.0
_OWN_TABLE = Rules(decks=2, surrender=True)


def main() -> int:
    """Five rounds in every room and at one more table, practice, a match begun, and a split in company."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    with closing(Session(None, seed=2, clock=lambda: _NOON, background=False)) as session:
        long_game.tour_the_tables(session, [*(room.rules for room in ROOMS), _OWN_TABLE], 5, Random(2))
        sixteen = typical_spot(Cell(Kind.HARD, 16, 10), _OWN_TABLE)
        session.practice.answer(sixteen, chart_move(sixteen), "drill", seconds=7)
        session.practice.record_score("exam", 46)
        match = session.matches.open(TOUR[0])
        match.next_round()
        match.catch_up()
        match.bet(50)
        session.matches.leave()
        session.change(volume=35, your_table=_OWN_TABLE.key, tables=((_OWN_TABLE.key, "Mine"),))
        session.table.seat([10, 25], ["plum", "lemon"])
        session.table.deal(10, 25)
        while Action.SPLIT not in (moves := legal_actions(session.table.view)):
            if moves:
                session.table.act(Action.STAND if Action.STAND in moves else Action.DECLINE, helped=True)
            else:
                session.table.deal(10, 25)
        session.table.act(Action.SPLIT, helped=True)
        session.poll()
        file = ROOT / "tests" / "data" / f"save-version-{latest_version()}.sqlite"
        session.save.back_up(file.parent).replace(file)
    print(f"Wrote {file}")
    return 0
