"""Spares the tests work that none of them would see. The tools never take these shortcuts.

Each result that is shared comes from the game's own code, run once in a process.
"""

import gc
import sqlite3
import sys
from functools import cache, lru_cache
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from game.coach import strategy
from game.coach.odds_engine import decision_odds
from game.coach.odds_engine.hand_values import HandValues
from game.records.storage import format_2, schema
from game.records.storage.store import Store
from game.ui.art import shapes
from support.ears import Ears
from support.lazy_drawing import LazyCanvas, LazyLoop, SharedPictures

_dealer_ends, _empty_save = HandValues.dealer_ends.func, schema.empty_save


def take():
    patch = pytest.MonkeyPatch().setattr
    patch("game.ui.loop.Canvas", LazyCanvas)
    patch("game.ui.loop.Voice", Ears)  # and none speaks aloud
    patch("game.app.Loop", LazyLoop)
    patch("game.ui.picture_cache._paint", SharedPictures())
    patch(schema, "empty_save", _copy_of_an_empty_save)
    patch(schema.Save, "executescript", _script_without_waiting_for_the_disk)
    # A test that forgets a strategy still derives it column by column, but from columns already worked out.
    _share(strategy.against_upcard)
    _share(shapes.icon)
    patch(decision_odds, "_numbers", cache(decision_odds._numbers.__wrapped__))
    patch(HandValues.dealer_ends, "func", _shared_dealer_ends)
    gc.set_threshold(100_000)  # or the collector walks all that is shared, over and over


def look_at_the_save_seldom(monkeypatch):
    """As the real game does, for long play that leaves the file alone. Other tests look in every frame."""
    frames, attend = count(), Store.attend
    monkeypatch.setattr(Store, "attend", lambda store: next(frames) % 30 or attend(store))


def _share(*functions):
    """Each depends on its arguments alone, and no caller changes what it returns."""
    for function in functions:
        shared = cache(function)
        for name, module in list(sys.modules.items()):
            if name.startswith("game.") and vars(module).get(function.__name__) is function:
                setattr(module, function.__name__, shared)


@cache
def _model_save(version, migrations):
    return _empty_save(version)


def _copy_of_an_empty_save(version=None):
    db = schema.copy_to_memory(_model_save(version, tuple(schema.MIGRATIONS)))
    format_2.add_functions(db)
    return db


def _script_without_waiting_for_the_disk(db, script):
    """Only a power cut could tell. The games that tests kill run in processes of their own, and do wait."""
    return sqlite3.Connection.executescript(db, script.replace("fullfsync = ON", "synchronous = OFF"))


def _shared_dealer_ends(hand):
    """Most of the odds' work, and the same at all tables with the same shoe and dealer."""
    shoe = tuple(hand._unseen.tolist())
    return _dealer_ends_for(hand._up, hand._rules.hits_soft_17, shoe, hand._rows, hand._cards_left.tobytes())


@lru_cache(maxsize=20_000)
def _dealer_ends_for(up, hits_soft_17, unseen, rows, cards_left):
    # With only what the key holds, so that a dependence on anything else raises.
    hand = SimpleNamespace(
        _up=up,
        _rules=SimpleNamespace(hits_soft_17=hits_soft_17),
        _unseen=np.array(unseen),
        _rows=rows,
        _cards_left=np.frombuffer(cards_left, np.intp),
    )
    ends = _dealer_ends(hand)
    ends.flags.writeable = False
    return ends
