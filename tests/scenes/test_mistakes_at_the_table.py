"""The Coach answers the move that was made, and a round's mistakes are not forgotten."""

from decimal import Decimal
from itertools import product

import pytest

from game.coach.chart import CELLS, typical_spot
from game.coach.corrections import correction_for
from game.coach.grading import Grade, Verdict, grade
from game.coach.odds_engine.decision_odds import decision_odds
from game.coach.reasons import explain
from game.coach.sentences import sentence_for
from game.coach.spot import lone_hand, spot_of
from game.context import Place
from game.records.settings import CoachStyle, OddsShown
from game.rules.house_rules import CHERRY, Rules
from game.rules.moves import Action
from game.rules.rooms import ROOMS_BY_ID
from game.ui import theme
from game.ui.art import lettering
from game.ui.art.coach import Mood
from game.ui.table.coach_verdicts import verdict_speech, what_you_did
from game.ui.table.layout import layout_for
from game.ui.table.speech_bubble import Explanation, Topic, draw_bubble
from support.player import lines_on

TEST_ME = {"coach_style": CoachStyle.TEST_ME}


def coached(sit, cards, folder=None, rules=CHERRY, **settings):
    player = sit(cards, folder=folder, rules=rules)
    player.context.change(coach=True, **settings)
    player.deal(100)
    return player


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize(
    ("cards", "move"),
    [
        ("5s 3d 3h Tc", "D"),
        ("7s Td 7h Tc", "S"),
        ("9s Td 9h Tc Kd", "H"),
        ("5s 6d 5h Tc 2c", "H"),
        ("As 2d 6h Tc", "D"),
    ],
)
def test_a_mistake_is_answered_with_what_is_wrong_with_that_move(sit, cards, move, pinned):
    player = coached(sit, cards, why_pinned=pinned, **TEST_ME)
    spot = spot_of(player.session.table.view)
    player.play(move)
    assert correction_for(spot, Action(move), figures=False) in player.words


def test_why_gives_the_rule_and_rings_the_chart_s_tile(sit):
    player = coached(sit, "6s 4d 3h Tc")
    player.click("Why?")
    player.wait(0.3)
    assert sentence_for(spot_of(player.session.table.view)).text in player.words
    picture, scale = player.picture, player.loop.canvas.scale
    bubble = layout_for(player.loop.canvas.box).bubble
    row = round((bubble.bottom - 58) * scale)
    yellow = [
        x / scale
        for x in range(round(bubble.x * scale), round(bubble.right * scale))
        if picture.get_at((x, row)).hex[:7] == theme.COACH
    ]
    assert yellow
    assert min(yellow) > bubble.cx  # Double is the last of three


@pytest.mark.parametrize("style", CoachStyle)
@pytest.mark.parametrize(
    ("cards", "moves", "recap"),
    [
        ("Ts Ad Kh 7c", "I S", ["Earlier, you took insurance"]),
        ("As Ad Kh 7c", "I", ["Better: no even money"]),
        ("Ts 6d 3h Tc 5s 9d", "H S", ["Earlier, you hit 13 against a 6", "Stand was"]),
        ("Ts Ad 9h 7c 2s", "I H", ["You hit 19 against an ace", "You also took insurance."]),
    ],
)
def test_a_round_with_a_mistake_never_ends_in_praise_alone(sit, cards, moves, recap, style):
    player = coached(sit, cards, coach_style=style)
    player.play(moves)
    assert all(words in player.words for words in recap)
    assert "Right:" not in player.words


def test_the_recap_survives_a_restart_and_ends_with_its_round(sit, tmp_path):
    player = coached(sit, "Ts Ad Kh 7c", tmp_path)
    player.play("I")
    player.session.close()
    player = sit(folder=tmp_path)
    player.settle()
    player.play("S")
    assert "Earlier, you took insurance" in player.words
    player.deal()
    player.play_by_the_chart()
    assert "took insurance" not in player.words


def test_beside_the_ring_the_last_mistake_names_its_hand_and_move(sit):
    player = coached(sit, "8s 6d 8h Tc 5c Kd 9s")
    player.play("P H")
    assert "Stand on 17 against a 6" in player.lines
    assert "Last move: you hit 13 against a 6. Stand was" in player.words


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize(("move", "more"), [("S", "9s"), ("H", "Kd 9s")], ids=["right", "wrong"])
def test_the_last_hand_s_reason_is_gone_when_the_next_hand_is_up(sit, move, more, pinned):
    player = coached(sit, f"8s 6d 8h Tc 5c {more}", why_pinned=pinned, **TEST_ME)
    player.play("P")
    spot = spot_of(player.session.table.view)
    player.play(move)
    assert f"you {what_you_did(spot, Action(move))}" in player.words
    for reason in explain(spot).gist, correction_for(spot, Action.HIT, figures=False), "Average chips":
        assert reason not in player.words


def test_the_reaction_fits_the_cost():
    def reaction(share, bet):
        topic = Topic(lone_hand((10, 3), 6, CHERRY), Decimal(bet), made=Action.HIT)
        return verdict_speech(topic, Grade(Verdict.MISTAKE, share))

    small, middling, costly = reaction(0.02, 10), reaction(0.1, 100), reaction(0.98, 100)
    assert [speech.mood for speech in (small, middling, costly)] == [
        Mood.SHRUGGING,
        Mood.WINCING,
        Mood.HIDING_EYES,
    ]
    assert small.cost == "Nearly! Stand was 0.2 chips better on average."
    assert costly.cost == "Ouch! Stand was 98.0 chips better on average."


@pytest.mark.parametrize(
    ("style", "looks", "verdict"),
    [
        (CoachStyle.TEST_ME, "", Verdict.MISTAKE),
        (CoachStyle.RING, "", Verdict.MISTAKE),
        (CoachStyle.RING, "why", Verdict.CLOSE),
        (CoachStyle.TEST_ME, "hint why", Verdict.CLOSE),
        (CoachStyle.TEST_ME, "chart", Verdict.CLOSE),
    ],
)
def test_this_shoe_excuses_a_move_only_if_its_odds_were_on_screen(sit, style, looks, verdict):
    # With the small cards gone, the rest of the deck is rich enough in tens to insure.
    player = sit("2s 7d 3s Tc 4s 5s 6s  2h Ad 3h 9c", rules=Rules(decks=1))
    player.deal(10)
    player.play("H H H S")
    player.context.change(coach=True, coach_style=style, odds=OddsShown.THIS_SHOE)
    player.deal()
    for name in looks.split():
        if name == "chart":
            player.go_to(Place.CHART)
            player.wait(0.7)
            player.context.stack.pop()
        else:
            player.click(name)
        player.settle()
    assert ("close call" in player.words) == (verdict is Verdict.CLOSE)
    player.play("I")
    assert player.session.table.feedback.grade.verdict is verdict
    assert not player.session.table.shoe_odds_seen


def test_no_frame_works_out_a_reason(sit, monkeypatch):
    player = sit("8s Td 8h 7c")
    player.context.change(coach=True, why_pinned=True)
    monkeypatch.setattr(player.session, "poll", lambda: False)
    explain.cache_clear()
    player.deal(100)
    assert "Split eights against a ten" in player.lines
    assert explain.cache_info().misses == 0
    monkeypatch.undo()
    player.wait(0.3)
    assert explain(spot_of(player.session.table.view)).text in player.words


def test_the_tiles_agree_with_the_cost(sit):
    player = sit("5s 3d 3h Tc")
    player.context.change(coach=True, why_pinned=True, **TEST_ME)
    player.deal(25)
    player.play("D")
    assert "3.4 chips better" in player.words
    assert {"+0.26", "−3.17"} <= set(player.lines)  # not +0.3 and −3.2


@pytest.mark.parametrize("room", ["cherry", "strip", "riviera"])
def test_every_verdict_fits_the_bubble_open_or_closed(sit, room):
    canvas, too_long = sit().loop.canvas, set()
    bubble = layout_for(canvas.box).bubble
    for spot in (typical_spot(cell, ROOMS_BY_ID[room].rules) for cell in CELLS):
        for move in spot.legal:
            topic, odds = Topic(spot, Decimal(1000), made=move), decision_odds(spot)
            speech = verdict_speech(topic, grade(spot, move))
            recap = speech._replace(
                title=f"Earlier, you {what_you_did(spot, move)}",
                cost=speech.cost + " You also took insurance and stood on soft 17 against an ace.",
            )
            for said, why in [
                (speech, Explanation(True, odds)),
                *([(recap, None), (recap, Explanation(True, odds, asked=False))] if speech.cost else []),
            ]:
                canvas.begin(0)
                draw_bubble(canvas, bubble, bubble.cx, said, said.text, why)
                too_long |= set(canvas.overflows)
    assert too_long == set()


@pytest.mark.parametrize("room", ["cherry", "strip", "riviera"])
def test_a_correction_takes_four_lines_at_most_and_quotes_one_stake(sit, room):
    canvas = sit().loop.canvas
    width = layout_for(canvas.box).bubble.w - 36
    for spot in (typical_spot(cell, ROOMS_BY_ID[room].rules) for cell in CELLS):
        for move, bet in product(spot.legal, (10, 500)):
            speech = verdict_speech(Topic(spot, Decimal(bet), made=move), grade(spot, move))
            parts = (speech.text, theme.BODY), (speech.cost, theme.LABEL)
            if speech.cost:
                assert sum(len(lettering.wrap(canvas.scale, *part, width)) for part in parts) <= 4
                assert "bet of 100" not in speech.text


def test_a_long_recap_leaves_its_reason_to_why(sit):
    player = coached(sit, "2s Ad 3h 7c 2d")
    reason = "Doubling gives you one card only"
    player.play("I D")
    assert "You also took insurance" in player.words
    assert reason not in player.words
    player.click("Why?")
    player.wait(0.3)
    assert "Rule: Never double" in player.words


@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        ("3s Td 3h 9c", "Rule: Split twos, threes and sevens only against 2 to 7."),
        ("3s 6d 3h 9c", "Rule: Split twos, threes and sevens against 2 to 7."),
        ("Ts 9d 5h 9c", "Rule: Stand on hard 13 to 16 only against 2 to 6, and hit the rest"),
    ],
)
def test_a_rule_that_names_another_move_cannot_pass_for_the_advice(sit, cards, rule):
    assert rule in coached(sit, cards, why_pinned=True).words


def test_looking_back_at_a_pair_names_the_pair(sit):
    player = coached(sit, "7s Td 7h 9c 7d")
    player.click("Hit")
    said = set()
    for _ in range(20):
        player.wait(0.1)
        said.add("Back at your sevens: " in player.words)
    assert True in said


def test_why_waits_for_its_bubble(sit):
    player = sit("Ks Jd 8h 9c")
    player.context.change(coach=True)
    player.settle()
    player.click_in_turn("Chip 100")
    player.click("Deal")
    shown = set()
    for _ in range(240):
        player.frame()
        words = lines_on(player.loop.canvas)
        shown.add(("Why?" in words, "Stand on 18 against a ten" in words))
    assert (True, True) in shown
    assert (True, False) not in shown


def test_declining_insurance_is_called_right_even_against_a_blackjack(sit):
    player = sit("Ts Ad 9h Kc")
    player.context.change(coach=True)
    player.deal(25)
    player.play("N")
    assert "Right to decline" in player.words


def test_the_bubble_does_not_blink_while_a_grade_is_worked_out_nor_keep_old_advice_for_long(sit, monkeypatch):
    player = sit("Ts 9d 9h 8c 8s")
    player.context.change(coach=True)
    player.deal(25)
    with monkeypatch.context() as slow:
        slow.setattr(player.session, "poll", lambda: False)
        player.click("Double")
        for _ in range(2):
            player.frame(elapsed=0.1)
        assert "Stand on 19 against a 9" in player.lines
        for _ in range(2):
            player.frame(elapsed=0.1)
        assert "Stand on 19 against a 9" not in player.lines
    player.frame()
    assert "Better: stand on 19 against a 9" in player.lines
