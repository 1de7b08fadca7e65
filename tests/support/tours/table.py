"""The table: every scene, the Coach, crowded hands, the menu and the dialogs."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import pygame

from game.coach import advise
from game.context import Place
from game.records.settings import CoachStyle
from game.records.storage.folder import SAVE_NAME
from game.rules import events as ev
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from game.rules.view import Phase
from support.player import Player
from support.tours import Shots, Size

# Each is the top of the shoe, and the moves to make.
FOUR_DOUBLES = "8s 6d 8h Tc 8d 8c 3s Ts 3h 2h 3d 7d 3c Kc 2s", "P P P D D D"
FOUR_HANDS_OF_EIGHT = (
    "2s 7d 2h Kc 2d 2c "
    + " ".join(
        f"3{s} 2{s} 3{s} 2{s} A{s} A{s} {last}"
        for s, last in zip("shdc", ("2s", "5h", "Td", "4c"), strict=True)
    ),
    "P P P " + "H H H H H H S " * 2 + "H H H H H H " * 2,
)
FIFTEEN_AND_TEN = (
    "2s 2h 2d 2c 2s 2h 2d 2c As Ah Ad Ac As Ah Ad Ac As 2s 2h 2d 2c Ah Ad Ac 3s",
    "H " * 13,
)


def shots(size: Size) -> Shots:
    for script in (
        _one_round,
        _coach,
        _results,
        _crowds,
        _looking_back,
        _other_rules,
        _other_shoes,
        _end_of_the_shoe,
        _menus,
        _prizes_worn,
    ):
        yield from script(size)


@contextmanager
def saved_game(cards: str, size: Size, room: str = "cherry") -> Iterator[Player]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Player(cards, size=size, folder=Path(folder), rules=ROOMS_BY_ID[room].rules)) as player,
    ):
        yield player


def wait_for(player: Player, kind: type[ev.Event], share: float) -> None:
    """Run until this far through the next event of a kind."""
    frames = count()
    while not isinstance((moment := player.context.playback.moment()).event, kind) or moment.t < share:
        if not player.context.playback.busy:
            raise LookupError(f"The cards stopped before any {kind.__name__}")
        player.pass_time(1 / 30, seen=isinstance(moment.event, kind) or next(frames) % 6 == 0)
    player.frame(elapsed=0)


def change_table(player: Player, name: str) -> None:
    player.go_to(Place.TABLES)
    for control in name, "Sit down":
        player.wait(0.7)
        player.click(control)


def play_to_the_cut(player: Player) -> None:
    """Play unseen until the next deal will bring out the cut card."""
    session = player.session
    while (
        session.table.view.phase is not Phase.BETTING
        or not 0 <= session.table.view.cut - session.table.view.dealt < 2 + 2 * len(session.table.view.seats)
    ):
        if session.table.view.phase is Phase.BETTING:
            session.table.deal(*[10] * len(session.table.view.yours))
        else:
            session.table.act(advise(session.table.view).action, helped=True)
    player.go_to(Place.TABLE)


def _one_round(size: Size) -> Shots:
    with saved_game("As 6d 6h Tc 3d 2c", size) as player:
        yield "new-game", player
        for chip in (500, 100, 25, 25):
            player.click(f"Chip {chip}")
        player.hover("Chip 500")
        player.wait(0.6)
        yield "betting", player
        player.click("Deal")
        wait_for(player, ev.DealerDrew, 0.5)
        yield "dealing", player
        player.settle()
        yield "player-turn", player
        player.play("H")
        player.click("Stand")
        wait_for(player, ev.DealerDrew, 0.2)
        yield "dealer-turn", player
        wait_for(player, ev.HandSettled, 0.45)
        yield "settlement", player
        player.settle()
        yield "win", player


def _coach(size: Size) -> Shots:
    with saved_game("As 7d Kd Tc  8s 6d 8h Tc Qh 3c 9d 7s  Ts Td 4h 9c 2d  Js Ad Qh Kc", size) as player:
        player.click("Coach")
        player.deal(25, 25, 25)
        player.deal()
        player.play("P S")
        player.hover((800, 400))
        player.wait(0.3)
        yield "coach", player
        player.click("Why?")
        player.wait(0.3)
        yield "coach-why", player
        player.play("D")
        player.click("Deal")
        wait_for(player, ev.Peeked, 0.5)
        yield "peek", player
        player.settle()
        player.play("H")
        yield "coach-close-call", player
        player.play("H")
    with saved_game("Js Ad Qh Kc  As 9d 7h Tc", size) as player:
        player.context.change(coach=True)
        player.deal(25)
        yield "insurance", player
        player.context.change(coach_style=CoachStyle.TEST_ME)
        player.play("I")
        yield "insurance-pays", player
        player.deal()
        yield "test-me", player
        player.play("S")
        yield "test-me-mistake", player


def _results(size: Size) -> Shots:
    with saved_game("As 9d Jh 7c  Ts Qd Kh Jc  Qs 7d 6h Tc Kd  Ts Ad 9h 9c", size) as player:
        player.click("Chip 25")
        player.click("Deal")
        wait_for(player, ev.HandSettled, 0.3)
        yield "blackjack", player
        player.settle()
        player.deal()
        player.play("S")
        yield "push", player
        player.deal()
        player.play("H")
        yield "bust", player
        player.click("Max")
        player.deal()
        player.play("S")
        yield "loss", player
    with saved_game("Ts Ad 9h 9c", size) as player:
        player.click("Max")
        player.deal()
        yield "no-chips-for-insurance", player
        player.click("Stand")
        wait_for(player, ev.Refilled, 0.8)
        yield "refill", player


def _crowds(size: Size) -> Shots:
    for name, (cards, moves), last in (
        ("four-doubles", FOUR_DOUBLES, "D"),
        ("four-hands-of-eight", FOUR_HANDS_OF_EIGHT, "S"),
    ):
        with saved_game(cards, size) as player:
            player.context.change(coach=True)
            player.deal(50, 25)
            player.play(moves)
            yield name, player
            player.play(last)
            yield f"{name}-settled", player
    with saved_game(FIFTEEN_AND_TEN[0], size) as player:
        player.deal(10)
        player.play(FIFTEEN_AND_TEN[1])
        yield "fifteen-and-ten", player


def _looking_back(size: Size) -> Shots:
    with saved_game(
        "Ts Ad Kh 7c  8s 6d 8h Tc 8d 5c 2d Th 9h 4s 3c  5s 9d 6h Tc 2d  As 7d Ah Tc 9s 5d", size
    ) as player:
        player.context.change(coach=True)
        player.deal(100, 25)
        player.play("I S")
        yield "insured-win", player
        player.deal()
        player.play("P P")
        yield "three-hands", player
        player.play("H")
        yield "last-move", player
        player.play("H S S")
        yield "recap", player
        player.deal()
        player.play("D")
        yield "lost-double", player
        player.deal()
        player.play("P")
        yield "split-aces", player
    with saved_game("5s 3d 3h Tc 2d 9c", size) as player:
        player.context.change(coach=True, coach_style=CoachStyle.TEST_ME, real_table=True)
        player.click("Max")
        player.hover("Undo")
        player.wait(0.6)
        yield "max", player
        player.click("Clear")
        player.hover("Own 25")
        player.wait(0.6)
        yield "own-stack", player
        player.deal(25)
        yield "real-table", player
        player.play("D")
        player.click("Why?")
        player.wait(0.3)
        yield "why-a-mistake", player


def _other_rules(size: Size) -> Shots:
    with saved_game("Ts Td 6h 9c  As 6d Ah Ac Ad 9s 8d 7c 4h", size, "strip") as player:
        player.context.change(coach=True, why_pinned=True)
        player.deal(50, 25)
        yield "surrender-offered", player
        player.context.change(why_pinned=False)
        player.click("Surrender")
        wait_for(player, ev.HandSettled, 0.4)
        yield "surrender", player
        player.settle()
        player.deal()
        player.play("P")
        player.hover("Hit")
        yield "resplit-aces", player
        player.click("Split")
        wait_for(player, ev.DealerDrew, 0.5)
        yield "soft-17", player
    with saved_game("As Ad Kh 9c  6s Td 5h 9d Ac", size, "london") as player:
        player.context.change(coach=True)
        player.deal(25)
        yield "no-hole-card-insurance", player
        player.click("No even money")
        wait_for(player, ev.DealerDrew, 0.4)
        yield "blackjack-waits", player
        player.settle()
        player.deal()
        player.play("D")
        yield "no-hole-card-blackjack", player
    with saved_game("As 9d Kh 9c", size, "neon") as player:
        player.context.change(coach=True)
        player.deal(25)
        yield "six-to-five", player


def run_dry(size: Size) -> Player:
    """One deck, in a round whose next hit finds the shoe empty."""
    first = "Ts Th Td Tc Js Jh Jd Jc Qs Qh Qd Qc Ks Kh Kd Kc 9s 9h 8s 8h 9d 9c 8d 8c"
    last = "2s 7d 2h 7c 2d 2c Ac 6d 4d 4h 3s 7h 5d 6s 7s 6c As 3c 3h 5s Ad 5h 6h 3d 5c 4c 4s Ah"
    player = Player(f"{first} {last}", size=size, rules=Rules(decks=1))
    for moves in [*"SSSSSS", "PPP" + "H" * 18]:
        player.session.table.deal(10)
        for letter in moves:
            player.session.table.act(Action(letter), helped=False)
    player.go_to(Place.TABLE)
    return player


def _other_shoes(size: Size) -> Shots:
    with saved_game("As 6d 7h Tc", size, "saloon") as player:
        player.deal(25)
        player.hover("Double")
        yield "one-deck", player
        player.play("S")
        change_table(player, "Boardwalk")
        wait_for(player, ev.Shuffled, 0.4)
        yield "new-table", player
        player.settle()
        yield "eight-decks", player
    with closing(run_dry(size)) as player:
        player.click("Hit")
        wait_for(player, ev.TrayShuffled, 0.4)
        yield "shoe-runs-dry", player


def _end_of_the_shoe(size: Size) -> Shots:
    with saved_game("", size) as player:
        play_to_the_cut(player)
        player.click("Deal")
        wait_for(player, ev.CutCardOut, 0.4)
        yield "cut-card-coming-out", player
        player.settle()
        yield "cut-card", player
        player.play_by_the_chart()
        player.click("Deal")
        wait_for(player, ev.Shuffled, 0.4)
        yield "shuffle", player


def _menus(size: Size) -> Shots:
    with saved_game("", size) as player:
        player.key(pygame.K_ESCAPE)
        for _ in range(2):
            player.key(pygame.K_TAB)
        player.wait(0.3)
        yield "menu", player
        player.click("Start over")
        player.wait(0.3)
        yield "start-over", player
        player.app.show_error(Path("Blackjack", "errors.log"))
        player.wait(0.3)
        yield "error", player
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, SAVE_NAME).write_text("This is not a save.")
        with closing(Player(size=size, folder=Path(folder))) as player:
            player.wait(0.5)
            yield "notice", player


def _prizes_worn(size: Size) -> Shots:
    for back, hat, (cards, moves) in (
        ("orchard", "stetson", ("8s 6d 8h Tc", "")),
        ("neon", "crown", (FOUR_DOUBLES[0], "P P P")),
    ):
        with closing(Player(cards, size=size)) as player:
            player.context.change(coach=True, card_back=back, hat=hat)
            player.deal(25)
            player.play(moves)
            player.wait(1)
            yield f"wearing-{hat}", player
