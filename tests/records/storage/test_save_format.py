"""Each released format has a real save in tests/data. Those files never change."""

import shutil
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from game.arcade.rush import RushForm
from game.coach.chart import Cell, Kind
from game.coach.grading import Verdict
from game.practice import exam
from game.practice.drill_plan import Drill
from game.practice.lessons import lessons_for
from game.records.csv_export import export
from game.records.decisions import AT_THE_TABLE
from game.records.rounds import OUTCOME_WORDS, judged_moves, replay
from game.records.settings import CoachStyle, OddsShown, Settings, Speed
from game.records.stats.progress import load_progress
from game.records.storage import schema
from game.records.storage.folder import SAVE_NAME
from game.rules import Action, payouts
from game.rules.cards import write_cards
from game.rules.house_rules import CHERRY, Rules
from game.rules.payouts import Outcome
from game.rules.rooms import ROOMS
from support.paths import DATA
from support.saving import copy_version_1, dump, habits, history, opened

LESSON_KEYS = ("hit", "stand", "doubles", "soft", "aces", "pairs", "soft-doubles", "insurance")


@pytest.fixture
def folder(tmp_path):
    copy_version_1(tmp_path)
    return tmp_path


def version_in(file):
    with closing(sqlite3.connect(file)) as db:
        return schema.version_of(db)


def assert_version_1_is_whole(session):
    assert session.save.take_notices() == []
    assert session.settings == Settings(
        *(35, True, Speed.FAST, True, True, True, CoachStyle.TEST_ME, OddsShown.THIS_SHOE, True, (1400, 800))
    )
    view = session.table.view
    assert [write_cards(hand.cards) for hand in view.hands] == ["7s 4c 9s", "7d", "7h"]
    assert (view.bank, view.turn.hand, view.dealt, view.cut, session.table.helped) == (1090, 0, 41, 241, True)

    rounds = history(session)
    assert [(past.net, past.bank) for past in rounds] == [
        *((37.5, 1037.5), (0, 1037.5), (-200, 837.5), (-35, 802.5), (-800, 1000), (150, 1150), (0, 1150))
    ]
    assert (rounds[1].insurance_net, rounds[4].refill) == (25, Decimal("997.5"))
    assert [len(replay(past).steps) for past in rounds] == [1, 2, 2, 2, 2, 4, 3]
    assert [past.hands[0].outcome for past in rounds] == [
        *(
            Outcome.BLACKJACK,
            Outcome.LOSE,
            Outcome.BUST,
            Outcome.BUST,
            Outcome.LOSE,
            Outcome.WIN,
            Outcome.PUSH,
        )
    ]
    assert {move for past in rounds for move in past.moves} == set(Action) - {Action.SURRENDER}
    moves = [session.save.read(lambda db, number=number: judged_moves(db, number))[0] for number in (3, 4, 6)]
    assert [(move.verdict, move.helped) for move in moves] == [
        *((Verdict.MISTAKE, False), (Verdict.CLOSE, False), (Verdict.RIGHT, True))
    ]

    soft_18 = session.practice.learner.skills[Cell(Kind.SOFT, 18, 9), Action.HIT]
    assert (
        session.practice.learner.hands,
        len(session.practice.learner.skills),
        soft_18.seen,
        soft_18.missed,
    ) == (7, 6, 2, 1)
    assert soft_18.review.due == 1780172845
    assert [score.score for score in session.practice.best_scores("rush")] == [3400, 1200]
    assert [score.score for score in session.practice.best_scores("exam")] == [46]
    assert [session.practice.best_scores(f"lesson:{key}")[0].score for key in LESSON_KEYS] == [
        1,
        2,
        3,
        1,
        2,
        3,
        1,
        2,
    ]

    # The last decision was saved before its grade was ready.
    session.warm_up()
    session.poll()
    progress, costliest = session.save.read(load_progress), habits(session)
    for _ in range(3):
        session.table.act(Action.STAND, helped=True)
    assert (session.table.view.bank, write_cards(session.table.view.dealer)) == (1210, "5d Tc Qs")
    assert sorted(round(habit.chips, 2) for habit in costliest)[-2:] == [6.32, 53.47]
    assert progress.overall == (8, 4)


def test_every_version_has_a_save():
    versions = sorted(int(file.stem.rpartition("-")[2]) for file in DATA.glob("save-version-*.sqlite"))
    assert versions == list(range(1, schema.latest_version() + 1))


def test_a_version_1_save_opens_whole(folder):
    with opened(folder) as session:
        assert_version_1_is_whole(session)


@pytest.mark.parametrize("version", [2, 3])
def test_a_later_version_opens_whole(tmp_path, version):
    """Until format 3 is released, `tools/make_assets.py sample_save` writes it again after a change."""
    shutil.copy(DATA / f"save-version-{version}.sqlite", tmp_path / SAVE_NAME)
    own = Rules(decks=2, surrender=True)
    with opened(tmp_path) as session:
        view, rounds = session.table.view, history(session)
        assert (view.rules, len(view.seat.hands), session.settings.your_table) == (own, 2, own.key)
        assert [past.rules for past in rounds[:45:5]] == [*(room.rules for room in ROOMS), own]
        assert all(len(replay(past).steps) == 1 + len(past.moves) for past in rounds)
        assert session.save.read(load_progress).totals.net == sum(past.net for past in rounds)
        assert session.practice.learner.skills[Cell(Kind.HARD, 16, 10), Action.SURRENDER].slow
        assert [score.score for score in session.practice.best_scores("exam")] == [46]
        assert session.save.take_notices() == []


@pytest.mark.parametrize(
    "words",
    [
        {Speed.RELAXED: "relaxed", Speed.NORMAL: "normal", Speed.FAST: "fast"},
        {CoachStyle.RING: "ring", CoachStyle.TEST_ME: "test me"},
        {OddsShown.FRESH_SHOE: "fresh shoe", OddsShown.THIS_SHOE: "this shoe", OddsShown.HIDDEN: "hidden"},
        {Verdict.RIGHT: "right", Verdict.CLOSE: "close", Verdict.MISTAKE: "mistake"},
        {Kind.HARD: "hard", Kind.SOFT: "soft", Kind.PAIR: "pair", Kind.INSURANCE: "insurance"},
        {Action.HIT: "H", Action.STAND: "S", Action.DOUBLE: "D", Action.SPLIT: "P"}
        | {Action.INSURE: "I", Action.DECLINE: "N", Action.SURRENDER: "R"},
    ],
)
def test_the_stored_word_for_each_choice_never_changes(words):
    [choices] = {type(choice) for choice in words}
    assert {choice: choice.value for choice in choices} == words


def test_the_stored_outcomes_and_modes_never_change():
    assert {outcome.name: OUTCOME_WORDS[outcome] for outcome in Outcome} == {
        word.upper(): word for word in ("blackjack", "win", "push", "lose", "bust", "surrender")
    }
    assert (AT_THE_TABLE, Drill(rules=CHERRY).mode, RushForm.SIXTY_SECONDS.value, exam.MODE) == (
        "table",
        "drill",
        "rush",
        "exam",
    )
    assert {lesson.mode for lesson in lessons_for(CHERRY)} == {f"lesson:{key}" for key in LESSON_KEYS}


def test_a_new_save_has_the_layout_of_a_migrated_one(folder):
    def layout(db):
        return [
            (name, sql and " ".join(sql.split()))
            for name, sql in db.execute("SELECT name, sql FROM sqlite_master")
        ]

    with opened(folder) as old, opened(None) as new:
        assert old.save.read(layout) == new.save.read(layout)


def test_an_older_save_is_migrated_and_a_copy_kept(folder, monkeypatch):
    later = ["ALTER TABLE rounds ADD note TEXT DEFAULT 'none'", "CREATE TABLE badges (name TEXT)"]
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *later])
    before = (folder / SAVE_NAME).read_bytes()
    assert export(folder, folder / "rounds.csv") == 7
    assert (folder / SAVE_NAME).read_bytes() == before
    with opened(folder) as session:
        assert_version_1_is_whole(session)
        assert session.save.read(dump)["rounds"][0][-1] == "none"
    [copy] = folder.glob("*version-1*")
    assert (version_in(copy), version_in(folder / SAVE_NAME)) == (1, schema.latest_version())


def test_a_migration_that_fails_changes_nothing(folder, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM rounds", "SELECT nonsense"])
    with closing(schema.connect(folder / SAVE_NAME)) as db:
        before = dump(db)
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db)
        assert (dump(db), schema.version_of(db)) == (before, 1)


def test_past_winnings_stand_when_the_rules_change(tmp_path, monkeypatch):
    with opened(tmp_path, cards="As 9d Kh 7c") as session:
        session.table.deal(100)
    monkeypatch.setitem(payouts._HALF_BETS, payouts.Outcome.BLACKJACK, 2)
    with opened(tmp_path) as session:
        assert (session.table.view.bank, history(session)[0].net, session.save.take_notices()) == (
            1150,
            150,
            [],
        )
