import sqlite3
import threading

import pygame
import pytest

from game.records.settings import load_settings
from game.rules import events as ev
from game.ui.art import cards, coach, shoe
from game.ui.art.outfit import Outfit, uses_outfit
from game.ui.canvas import Canvas
from support.tours.table import wait_for

NEON = Outfit("neon", "crown")


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def still_table(sit, **worn):
    player = sit("8s 6d 8h Tc")
    player.context.change(coach=True, reduced_motion=True, **worn)
    player.deal(25)
    player.wait(2)
    return player


@pytest.mark.parametrize("worn", [{"card_back": "neon"}, {"hat": "crown"}])
def test_a_change_of_outfit_shows_at_once_and_leaves_nothing_of_the_old(sit, worn):
    player = still_table(sit)
    before = pixels(player.picture)
    player.context.change(**worn)
    player.frame()
    after = pixels(player.picture)
    assert after != before
    player.context.change(card_back="cherry", hat="none")
    player.frame()
    assert pixels(player.picture) == before
    assert pixels(still_table(sit, **worn).picture) == after


def test_the_outfit_survives_a_resize(sit):
    player = still_table(sit, **NEON._asdict())
    player.resize((1100, 700))
    assert player.loop.canvas.pixels == (1100, 700)
    assert player.loop.canvas.pictures.outfit == NEON


@pytest.mark.parametrize(
    "picture",
    [
        (cards.card, cards.BACK, 100, 0),
        (cards.bare, cards.BACK, 100, 0),
        (shoe.shoe, 312),
        (coach.cherries, 100, coach.Mood.CALM, 0),
        (coach.hat, 2, 1),
    ],
    ids=lambda picture: picture[0].__name__,
)
def test_a_picture_prepared_in_one_outfit_is_not_shown_in_another(sit, picture):
    sit()
    canvas, (painter, *args) = Canvas((1600, 900)), picture
    canvas.pictures.prefetch(painter, [tuple(args)])
    canvas.wear(NEON)
    shown = pixels(canvas.picture(*picture))
    assert shown == pixels(painter(1, *args, outfit=NEON))
    assert shown != pixels(painter(1, *args))


def test_a_peek_lifts_the_back_that_is_worn(sit):
    player = sit("8s Kd 8h 6c")
    player.context.change(card_back="neon")
    player.click_in_turn("Chip 25", "Deal")
    wait_for(player, ev.Peeked, 0.5)
    canvas = player.loop.canvas
    back, width, angle, _ = next(iter(canvas.pictures.painted_by(cards.peeked).values()))
    assert pixels(back) == pixels(cards.back_preview(canvas.scale, "neon", width, angle))


def test_a_picture_half_painted_when_the_outfit_changes_is_thrown_away():
    began, go_on = threading.Event(), threading.Event()

    @uses_outfit
    def slow(scale, *, outfit):
        began.set()
        go_on.wait()
        return pygame.Surface((len(outfit.hat), 1))

    canvas = Canvas((1600, 900))
    canvas.pictures.prefetch(slow, [()])
    began.wait()
    canvas.wear(NEON)
    go_on.set()
    assert canvas.picture(slow).width == len("crown")


def test_previews_ignore_what_is_worn(sit):
    sit()
    canvas = Canvas((1600, 900))
    canvas.wear(NEON)
    assert pixels(canvas.picture(cards.back_preview, "cherry", 80, 0)) == pixels(
        cards.card(1, cards.BACK, 80, 0)
    )
    assert pixels(canvas.picture(coach.hat_preview, "none", 80, coach.Mood.CALM)) == pixels(
        coach.cherries(1, 80, coach.Mood.CALM, 0)
    )


@pytest.mark.parametrize(
    ("back", "hat", "worn"),
    [('"neon"', '"crown"', NEON), ('"tartan"', '"fez"', Outfit()), ("[1]", "null", Outfit())],
)
def test_a_stored_prize_is_worn_and_an_unknown_one_gives_way_to_the_first(back, hat, worn):
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE settings (name, value)")
    db.executemany("INSERT INTO settings VALUES (?, ?)", [("card_back", back), ("hat", hat)])
    settings = load_settings(db)
    db.close()
    assert (settings.card_back, settings.hat) == worn
