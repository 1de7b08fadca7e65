"""A review's hands: each miss with its correction and its rule, and what was played right."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.coach.advice import advice_for
from game.coach.chart import cell_name
from game.coach.corrections import correction_for
from game.coach.count import write_count
from game.coach.sentences import rule_for
from game.practice.counting.questions import NumberQuestion
from game.practice.plan import Judged
from game.practice.questions import Question
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.screens.shared.felt_patch import draw_plain_felt
from game.ui import theme
from game.ui.art.cards import BACK, RATIO
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, middle, split_across, split_down
from game.ui.table import rail
from game.ui.table.card_tiles import STRIDE, draw_tiles
from game.ui.table.discard_tray import draw_tray
from game.ui.table.fan import draw_fan
from game.ui.theme import Align
from game.ui.widgets import draw_line

GAP, LINE_HEIGHT, ROW_HEIGHT, BUTTON_WIDTH = 12, 30, 48, 108
_CARDS_WIDTH = 288
_TAG_HEIGHT = ROW_HEIGHT + GAP


AnyAnswer = Judged[Any, Any]


class RepeatedAnswer(NamedTuple):
    latest: AnyAnswer
    times: int


def grouped(answers: Iterable[AnyAnswer]) -> list[RepeatedAnswer]:
    """The answers grouped by hand, right move and move made, with the commonest first."""
    groups: dict[object, list[AnyAnswer]] = {}
    for answer in answers:
        question = answer.question
        about = question.cell if isinstance(question, Question) else question
        groups.setdefault((about, question.move, answer.action), []).append(answer)
    return [RepeatedAnswer(alike[-1], len(alike)) for alike in sorted(groups.values(), key=len, reverse=True)]


def miss_height(large: bool) -> float:
    return (10.5 if large else 5) * LINE_HEIGHT + GAP


def miss_boxes(row: Box) -> list[Box]:
    """The cards, the title, the correction, the rule and the button."""
    cards, rest = row.split_left(_CARDS_WIDTH)
    heights = LINE_HEIGHT + GAP / 3, REST, LINE_HEIGHT
    title, body, rule = split_down(rest.inset(GAP * 4 / 3, GAP * 2 / 3), *heights)
    words, drill = split_across(body, REST, BUTTON_WIDTH - GAP, gap=GAP)
    return [cards, title, words, rule, middle(drill, ROW_HEIGHT)]


def draw_miss(canvas: Canvas, row: Box, repeats: RepeatedAnswer, rules: Rules) -> None:
    miss, times = repeats
    felt, title, reason, rule, _ = miss_boxes(row)
    canvas.gives_answers = True
    canvas.panel(row, theme.WELL, GAP)
    draw_plain_felt(canvas, felt, rules)
    draw = _draw_hand if isinstance(miss.question, Question) else _draw_number_question
    with canvas.unspoken():
        draw(canvas, felt.inset(GAP), miss.question)
    heading, why, said = _words_on(miss)
    chose = "Out of time" if miss.late else f"You chose {rail.MOVE_NAMES.get(miss.action, miss.action)}"
    if canvas.large_text:
        draw_large_words(canvas, row, heading, why, said, chose + _times(times))
        return
    with canvas.read_as(f"{heading}. {chose}"):
        taken = draw_line(canvas, chose + _times(times), title, theme.CAPTION, theme.LOSS, Align.RIGHT)
        canvas.text(heading, (title.x, title.cy), theme.HEADING, space=title.w - taken - GAP)
    canvas.paragraph(why, reason, theme.BODY, theme.SOFT)
    draw_line(canvas, said, rule, theme.LABEL, theme.GOLD, Align.LEFT)


def draw_large_words(canvas: Canvas, row: Box, heading: str, why: str, rule: str, chose: str) -> None:
    _, top, body, foot, _ = miss_boxes(row)
    rest = body._replace(y=top.y, h=foot.bottom - top.y)
    for words, style, ink in (
        (heading, theme.HEADING, theme.IVORY),
        (chose, theme.CAPTION, theme.LOSS),
        (why, theme.BODY, theme.IVORY),
        (rule, theme.LABEL, theme.GOLD),
    ):
        rest = rest.split_top(canvas.paragraph(words, rest, style.enlarged, ink))[1]


def _words_on(miss: AnyAnswer) -> tuple[str, str, str]:
    """The right answer, why, and its rule."""
    question = miss.question
    if isinstance(question, NumberQuestion):
        return question.title, question.why, question.rule
    if found := question.by_count:
        why = f"The true count was {write_count(question.true_count)}."
        return rail.MOVE_NAMES[found.move], why, found.play.rule
    spot, advice = question.spot, advice_for(question.spot)
    return advice.title, correction_for(spot, miss.action) or advice.gist, rule_for(spot, miss.action)


def _draw_hand(canvas: Canvas, box: Box, question: Question) -> None:
    hand, versus, upcard = split_across(box, REST, LINE_HEIGHT + GAP, _CARDS_WIDTH / 4)
    draw_fan(canvas, [str(card) for card in question.view.hand.cards], middle(hand, upcard.w * RATIO))
    draw_line(canvas, "vs", versus, theme.LABEL)
    draw_fan(canvas, [str(question.view.dealer[0])], upcard)


def _draw_number_question(canvas: Canvas, box: Box, question: NumberQuestion) -> None:
    if question.tray:
        tray, box = box.inset(GAP, 0).split_left(ROW_HEIGHT + GAP) if question.given else (box, box)
        draw_tray(canvas, Box.around(tray.centre, ROW_HEIGHT + GAP, tray.h), *question.tray)
    if question.given:
        name, figure = middle(box, 3 * LINE_HEIGHT).split_top(LINE_HEIGHT)
        draw_line(canvas, question.given[0], name, theme.LABEL)
        draw_line(canvas, question.given[1], figure, theme.FIGURE)
    if question.cards:
        names = [str(card) for card in question.cards] if len(question.cards) <= 2 else [BACK] * 4
        draw_fan(canvas, names, middle(box, _CARDS_WIDTH / 4 * RATIO))


def draw_played_right(canvas: Canvas, box: Box, hands: Sequence[RepeatedAnswer]) -> None:
    """Draw the hands played right, in whatever space the misses leave."""
    head, body = box.split_top(ROW_HEIGHT + GAP)
    rows = split_down(body, *[_TAG_HEIGHT] * int((body.h + GAP) // (_TAG_HEIGHT + GAP)), gap=GAP)
    if not rows or not hands:
        return
    draw_line(canvas, "Played right", head, theme.TITLE, theme.GOLD, Align.LEFT)
    longest = max(len(hand.latest.question.spot.cards) for hand in hands)
    tags = [tag for row in rows for tag in row.columns(3 if longest <= 3 else 2, GAP)]
    listed = hands if len(hands) <= len(tags) else hands[: len(tags) - 1]
    for hand, tag in zip(listed, tags, strict=False):
        with canvas.read_as(cell_name(hand.latest.question.cell)):
            _draw_tag(canvas, tag, hand)
    if rest := sum(hand.times for hand in hands[len(listed) :]):
        draw_line(canvas, f"and {rest} more", tags[-1], theme.BODY, theme.SOFT)


def _draw_tag(canvas: Canvas, tag: Box, repeats: RepeatedAnswer) -> None:
    answer, times = repeats
    view = answer.question.view
    canvas.panel(tag, theme.WELL, GAP)
    widths = len(view.hand.cards) * STRIDE + 1, 2 * GAP, STRIDE + 1, REST
    hand, versus, upcard, move = split_across(tag.inset(GAP - 2, 0), *widths)
    draw_tiles(canvas, view.hand.cards, hand)
    draw_line(canvas, "vs", versus.moved(-2, 0), theme.TINY, theme.MUTED)
    draw_tiles(canvas, view.dealer, upcard)
    name = "Decline" if answer.action is Action.DECLINE else rail.MOVE_NAMES[answer.action]
    draw_line(canvas, name + _times(times), move, theme.CAPTION, theme.GAIN, Align.RIGHT)


def _times(times: int) -> str:
    return f" ×{times}" if times > 1 else ""
