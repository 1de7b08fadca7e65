import threading
from contextlib import closing

import pytest

from game.early_session import opened_early
from game.records.storage.folder import AlreadyOpen
from game.session import Session


@pytest.fixture
def saved(tmp_path):
    with closing(Session(tmp_path, background=False)) as session:
        session.change(coach=True)
    return tmp_path


def test_a_save_is_read_before_it_is_asked_for(saved):
    read = threading.Event()

    def open_session():
        session = Session(saved)
        read.set()
        return session

    with opened_early(saved, open_session) as take:
        assert read.wait(60)
        with closing(take()) as session:
            assert session.settings.coach


def test_a_game_that_never_starts_lets_go_of_its_save(saved):
    with opened_early(saved, lambda: Session(saved)):
        pass
    with closing(Session(saved)) as session:
        assert session.settings.coach


def test_a_game_that_never_starts_makes_no_new_save(tmp_path):
    with opened_early(tmp_path, lambda: Session(tmp_path)):
        pass
    assert not list(tmp_path.iterdir())


def test_a_fault_in_opening_reaches_whoever_takes_the_session(saved):
    with (
        closing(Session(saved)),
        opened_early(saved, lambda: Session(saved)) as take,
        pytest.raises(AlreadyOpen),
    ):
        take()
