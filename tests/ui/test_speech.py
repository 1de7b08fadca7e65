"""Playing with the screen off. Whoever plays here knows only what the voice has said."""

import re
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.coach.spot import Spot
from game.coach.strategy import chart_move
from game.context import Place
from game.practice.counting.steps import Step
from game.records.settings import Counting, OddsShown
from game.rules.moves import Action
from game.ui.voice import Voice
from support.counting import begin, type_text
from support.ears import listen
from support.player import MOVE_KEYS
from support.tours.company import sit as sit_in_company
from support.tours.practice import open_mode

VALUES = {"ace": 1, "jack": 10, "queen": 10, "king": 10, "ten": 10}
CARD = r"ace|jack|queen|king|ten|\d+"


def press(player, ears, key):
    """And listen until all is quiet."""
    player.key(key)
    heard = []
    while True:
        player.settle()
        if not (words := ears.hear()) and not player.context.playback.busy:
            player.wait(1.2)
            if not (words := ears.hear()) and not player.context.playback.busy:
                return " ".join(heard)
        heard += [words] if words else []


def tab_to(player, ears, name):
    for _ in range(40):
        player.key(pygame.K_TAB)
        player.wait(0.3)
        if ears.hear().startswith(name):
            return press(player, ears, pygame.K_RETURN)
    raise AssertionError(f"{name} was never read out")


def test_one_key_switches_it_on_every_screen_even_while_typing(sit, tmp_path):
    player = sit(folder=tmp_path)
    ears = player.loop.narrator.voice
    for place in set(Place) - {Place.MATCH_RESULTS, Place.TOUR_END}:
        player.go_to(Place.TABLE)
        player.go_to(place)
        player.press_in_turn(pygame.K_F2)
        assert re.match(r"Speech on\. .* V repeats\. \w+", ears.hear()), place
        player.press_in_turn(pygame.K_F2)
        assert ears.hear() == "Speech off."
    player.go_to(Place.PLAYERS)
    player.click_in_turn("Add a player")
    player.press_in_turn(pygame.K_F2)
    assert "Who is playing?" in ears.hear()
    type_text(player, "Viv")
    player.wait(0.4)
    assert ears.hear() == "Viv."


def test_a_round(sit):
    player = sit("8s 6d 8h Tc 3c Kd 9h 7c")
    ears = listen(player)
    assert ears.hear().endswith("Place your bet. Keys 1 to 5 add chips.")
    assert press(player, ears, pygame.K_2) == "Your bet is 25. Space for Deal."
    assert press(player, ears, pygame.K_SPACE) == (
        "Dealer shows 6. You have 8 and 8, making 16. Your move: a pair of eights, against a 6."
    )
    assert press(player, ears, pygame.K_p).endswith("8 and 3, making 11. Your hand 1: 11, against a 6.")
    assert press(player, ears, pygame.K_d).startswith("You double. You draw king, making 21. Your hand 2 has")
    state = press(player, ears, pygame.K_v)
    assert state.startswith(
        "Your hand 1 has 8, 3 and king, making 21, on a bet of 50. Your hand 2 has 8 and 9"
    )
    assert "Dealer shows 6. You have 925 chips." in state
    assert "H for Hit. S for Stand. D for Double." in state
    assert "Split" not in state
    assert press(player, ears, pygame.K_s) == (
        "You stand. Dealer turns 10, making 16. Dealer draws 7, making 23. Dealer busts. "
        "Your hand 1: 21 against 23, you win 50. Your hand 2: 17 against 23, you win 25. "
        "In all, you win 75. You have 1,075. Your bet is 25. Space for Deal."
    )


def test_a_match(sit):
    player = sit()
    ears = listen(player)
    press(player, ears, pygame.K_a)
    heard = story = tab_to(player, ears, "Start the Tour")
    assert "The most chips after 6 rounds wins the Duel" in heard
    for _ in range(40):
        if "Space for Results" in heard:
            break
        asked = re.findall(r"Insurance\?|Even money\?|Your move|Place your bet|Space for", heard)[-1]
        key = {"Your move": "s", "Place your bet": "2", "Space for": "space"}.get(asked, "n")
        story += (heard := press(player, ears, pygame.key.key_code(key)))
    assert re.findall(r"Round (\d) of 6", story) == list("123456")
    assert len(re.findall(r"Lemon bets \d+", story)) == 6
    standings = re.findall(r"1st, (\w+), ([\d,.]+)\. 2nd, (\w+), ([\d,.]+)\.", story)
    winner, second = player.session.matches.table.match.standings[-1]
    assert [float(chips.replace(",", "")) for chips in standings[-1][1::2]] == [winner.chips, second.chips]
    assert re.search("(You win|Lemon wins) the Duel", heard)[1].startswith(standings[-1][0])


def test_a_drill(sit):
    player = sit()
    ears = listen(player)
    tab_to(player, ears, "Practice")
    heard = tab_to(player, ears, "Drill")
    for _ in range(12):
        hand, up = re.findall(
            rf"(?:Your move:|You have) (.*?), (?:making|blackjack).*?against an? ({CARD})", heard
        )[-1]
        *cards, up = (VALUES.get(card) or int(card) for card in [*re.findall(CARD, hand), up])
        legal = {Action.HIT, Action.STAND, *([Action.DOUBLE] if len(cards) == 2 else [])}
        legal |= {Action.SPLIT} if cards == cards[:1] * 2 else set()
        move = (
            Action.DECLINE
            if "2 to 1" in heard
            else chart_move(Spot(tuple(sorted(cards)), up, frozenset(legal)))
        )
        heard = press(player, ears, MOVE_KEYS[move])
        assert heard.startswith("Right.")
    assert "100%" in press(player, ears, pygame.K_f)


def test_a_miss_is_corrected_aloud_and_a_test_gives_nothing_away(sit):
    player = sit()
    ears = listen(player)
    begin(player, Step.TAGS)
    player.wait(1)
    card = re.findall(rf"({CARD})\. What", ears.hear())[-1]
    wrong = pygame.K_1 if card in ("7", "8", "9") else pygame.K_0
    assert re.match(r"Wrong\. Coach: It counts .* Space for Next\.$", press(player, ears, wrong))
    player.go_to(Place.TABLE)
    player.go_to(Place.PRACTICE)
    open_mode(player, "Exam")
    player.wait(1)
    ears.hear()
    assert not re.search(
        "Right|Wrong|not ", press(player, ears, pygame.K_s) + press(player, ears, pygame.K_n)
    )


def test_it_never_tells_the_hole_card(sit):
    def told(hole):
        player = sit(f"9s Ad 7h {hole} 2c")
        player.context.change(coach=True)
        ears = listen(player)
        keys = pygame.K_1, pygame.K_SPACE, pygame.K_v, pygame.K_n, pygame.K_w, pygame.K_h, pygame.K_v
        return [press(player, ears, key) for key in keys]

    assert told("3c") == told("9c")


def test_it_never_tells_hidden_totals_or_a_hidden_count(sit):
    player = sit("Tc 9c 8d 3h 4s 5d 3c 2c 2d")
    player.context.change(real_table=True, count=Counting.ASKED)
    sit_in_company(player, [500], ["orange"])
    ears = listen(player)
    heard = " ".join(press(player, ears, key) for key in (pygame.K_SPACE, pygame.K_h, pygame.K_v))
    assert "Orange has" in heard
    assert "You draw" in heard
    assert not re.search(r"making|\b(1[1-9]|2[01])\b|Running|True count", heard)
    player.context.change(real_table=False, count=Counting.SHOWN)
    assert re.search("making.*Running.*True count", press(player, ears, pygame.K_v))


def test_it_never_tells_hidden_odds_or_the_move_in_test_me(sit):
    player = sit("Ts 6d 3h Tc")
    player.context.change(coach=True, odds=OddsShown.HIDDEN)
    player.deal(25)
    ears = listen(player)
    assert "Coach: Stand on 13" in ears.hear()
    assert re.search(r"Rule: [^.]*\.$", press(player, ears, pygame.K_w))
    player.click_in_turn("Stand", "Test me")
    player.settle()
    player.deal()
    assert "Coach: Your move" in press(player, ears, pygame.K_v)


def test_the_focus_is_read_with_its_state_and_a_press_cuts_the_voice_short(sit):
    player = sit()
    ears = listen(player)
    press(player, ears, pygame.K_ESCAPE)
    assert tab_to(player, ears, "Reduced motion, off") == "Reduced motion, on."
    assert ears.said[-1] == ("Reduced motion, on.", True)


def test_a_key_that_does_nothing_says_which_would(sit):
    player = sit("Ts Ad 8h 9c")
    player.deal(10)
    ears = listen(player)
    assert ears.hear().endswith("N for No insurance. I for Insure.")
    assert press(player, ears, pygame.K_c).startswith("Coach on.")
    assert press(player, ears, pygame.K_s).startswith("N for No insurance. I for Insure.")


def voice_with(monkeypatch, library):
    monkeypatch.setitem(sys.modules, "prism", library)
    voice = Voice((complaints := []).append)
    voice.start()
    voice.say("Count −2 · 1½ decks\0\udc80", True)
    voice.say("Again", False)
    voice._thread.shutdown()
    return complaints


def library_that(create, ways=("reader", "UIA")):
    context = SimpleNamespace(backends_count=len(ways), id_of=ways.__getitem__, create=create)
    return SimpleNamespace(Context=lambda: context, PrismError=KeyError, BackendId=SimpleNamespace(UIA="UIA"))


def failing(error):
    def fail(*_):
        raise error

    return fail


def test_signs_are_given_to_the_voice_as_words(monkeypatch):
    said = []
    speaker = SimpleNamespace(output=lambda *words: said.append(words))
    assert voice_with(monkeypatch, library_that(lambda way: speaker)) == []
    assert said == [("Count minus 2 , 1 and a half decks??", True), ("Again", False)]


@pytest.mark.parametrize(
    ("library", "why"),
    [
        (None, "pip install prismatoid"),
        (library_that(failing(ValueError())), "no screen reader or voice was found"),
        (library_that(lambda way: pytest.fail("it would crash"), ["UIA"]), "no screen reader or voice"),
        (library_that(failing(OSError("too old"))), "could not start: too old"),
        (
            library_that(lambda way: SimpleNamespace(output=failing(RuntimeError("gone")))),
            "has stopped: gone",
        ),
    ],
)
def test_if_it_cannot_speak_it_says_why_once(monkeypatch, library, why):
    [complaint] = voice_with(monkeypatch, library)
    assert why in complaint


def test_the_game_runs_without_the_library(sit, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    monkeypatch.setattr("game.ui.loop.Voice", Voice)
    player = sit("Ts 6d 8h 9c")
    player.key(pygame.K_F2)
    player.loop.narrator.voice._thread.submit(int).result()
    player.deal(10)
    assert "Speech needs the prismatoid package" in player.words
    assert player.controls["Stand"].why_not is None


def test_a_rivals_turn_is_not_taken_for_another_of_your_seats(sit):
    player = sit("Tc 6c Td 2d 9c As 9h 7c")
    player.context.change(coach=True)
    sit_in_company(player, [25], ["melon", "orange"])
    player.deal()
    player.click("Stand")
    while player.context.playback.busy:
        player.frame(elapsed=0.05)
        assert "last seat" not in player.words
        assert "next hand" not in player.words
