"""The counting course: its six steps, and what counting is worth at this table."""

from collections.abc import Sequence

from game.coach.indices import IndexPlay, index_plays
from game.coach.ramp import WARNING, ramp_at
from game.context import SPEEDS, Context, Place
from game.practice.counting.counted_shoe import BANK, UNIT
from game.practice.counting.questions import RAMP_RULE, TAGS_RULE, TRUE_COUNT_RULE
from game.practice.counting.steps import DECK_SECONDS, PASS_MARK, QUESTIONS, SHOE_HANDS, Step, steps_left
from game.rules.cards import DECK, parse_cards
from game.screens.practice import layout
from game.screens.practice.counting import open_step
from game.screens.practice.layout import GAP, LINE_HEIGHT, PAD, ROW_HEIGHT
from game.screens.practice.step_list import Row, StepList
from game.screens.shared.index_pictures import draw_index_list
from game.screens.shared.tagged_cards import draw_ramp, draw_tag, draw_tags
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.geometry import REST, Box, middle, split_across, split_down
from game.ui.scene import Control
from game.ui.table import discard_tray
from game.ui.table.fan import draw_fan
from game.ui.theme import Align
from game.ui.widgets import choice, draw_line

_WORTH_HEIGHT = 206
_WORKING = "The indices are still being worked out"
_OF_THIRTY = f"A pass is {PASS_MARK} right of {QUESTIONS}, with no clock."
_WORDS = {
    Step.TAGS: (
        f"High cards favour you, so the shoe improves as low ones leave it. {TAGS_RULE}",
        ("Single cards, and then pairs.", _OF_THIRTY),
    ),
    Step.DECK: (
        "Add up the tags as the cards go by. That is the running count. A whole deck adds up to 0, "
        "so I hold a few cards back.",
        (
            "Five decks in a row with no error.",
            f"With the clocks on, each must take {DECK_SECONDS} seconds or less.",
        ),
    ),
    Step.TRAY: (
        "Played cards go to a tray. A count of +6 means more with two decks left than with six. "
        f"{TRUE_COUNT_RULE} That is the true count.",
        ("Decks left, and then the true count.", _OF_THIRTY),
    ),
    Step.BETS: (
        "The gain comes from betting more when the true count is high. A unit is your smallest bet. "
        f"{RAMP_RULE}",
        ("From the true count, and then from the tray.", _OF_THIRTY),
    ),
    Step.INDICES: (
        "A few plays change with the true count. Make each at its index, the number here, or above. "
        "Below it, hit, keep your tens, or skip insurance.",
        ("Worked out for this table. Within a point, either move is right.", _OF_THIRTY),
    ),
    Step.SHOE: (
        "Put it all together at a full table. "
        "Count every card, the others’ too, and bet and play by the count.",
        (
            f"A pass is {SHOE_HANDS} hands with every check of the count right.",
            "That is 20 rounds, as the others’ hands count.",
        ),
    ),
}
_IN_THE_SHOE = (
    f"You get {BANK:,} chips just for this, and a unit is {UNIT}.",
    "Every few rounds, I ask for the running count.",
    "Now and then the dealer pays you short. Catch it!",
    "Afterwards I price your slips, and replay any miscount.",
)


class CountingList(StepList[Step]):
    title = "Counting"

    def __init__(self, context: Context, chosen: Step | None = None) -> None:
        super().__init__(context)
        self.chosen = chosen or next(iter(steps_left(self._bests)), Step.SHOE)

    def catch_up(self) -> None:
        self._bests = bests = self.context.session.practice.counting(self.context.session.rules)
        self.rows = {
            step: Row(
                step.heading,
                f"Best: {step.write_score(bests[step])}" if step in bests else "Not tried yet",
                step not in steps_left(bests),
                *_WORDS[step],
            )
            for step in Step
        }

    @property
    def _plays(self) -> tuple[IndexPlay, ...] | None:
        """None until the worker has them."""
        session = self.context.session
        return (
            session.work_out(index_plays, session.rules) if self.chosen in (Step.INDICES, Step.SHOE) else ()
        )

    @property
    def why_not_start(self) -> str | None:
        return _WORKING if self._plays is None else None

    def start(self) -> None:
        if self.chosen is Step.SHOE:
            self.context.go_to(Place.COUNTED_SHOE)
        else:
            self.context.stack.push(open_step(self.context, self.chosen, self._plays or (), self.choose))

    def row_boxes(self, window: Box) -> Sequence[Box]:
        return _steps_and_worth(window)[0].rows(len(Step), GAP)

    def controls(self, window: Box) -> list[Control]:
        controls, context = super().controls(window), self.context
        if self.chosen is Step.SHOE:
            box = _terms_and_pace(layout.lesson_boxes(window)[1].inset(PAD, GAP))[-1]
            pace = context.session.settings.shoe_pace
            controls[-2:-2] = choice(
                "pace", box, SPEEDS, pace, lambda to: context.change(shoe_pace=to), about="Pace"
            )
        return controls

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        session = self.context.session
        inner = page.draw_card_panel(canvas, _steps_and_worth(canvas.box)[1], "What it is worth here")
        if ramp := session.work_out(ramp_at, session.rules):
            canvas.paragraph(f"{ramp.in_words} {WARNING}", inner.inset(0, -GAP / 2), theme.BODY, theme.SOFT)

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        if self.chosen is Step.INDICES:
            draw_index_list(canvas, box.inset(0, GAP), self._plays or (), columns=2)
        else:
            _PICTURES[self.chosen](canvas, box)


def _steps_and_worth(window: Box) -> list[Box]:
    return split_down(layout.page_columns(window)[0], REST, _WORTH_HEIGHT, gap=GAP)


def _draw_pairs(canvas: Canvas, box: Box) -> None:
    running = (("5h 3c", "Count +2"), ("Kd 6s", "Cancel: still +2"), ("8c As", "Count +1"))
    for (pair, words), column in zip(running, middle(box, 290).columns(3, PAD), strict=True):
        cards, tags, count = split_down(column, REST, ROW_HEIGHT, ROW_HEIGHT, gap=GAP)
        spread = draw_fan(canvas, pair.split(), cards)
        for card, under in zip(parse_cards(pair), spread.columns(2), strict=True):
            draw_tag(canvas, card, (under.cx, tags.cy), theme.HEADING)
        draw_line(canvas, words, count, theme.HEADING, theme.GOLD)


def _draw_division(canvas: Canvas, box: Box) -> None:
    tray, sums = split_across(box.inset(2 * PAD, PAD), 150, REST, gap=3 * PAD)
    discard_tray.draw_tray(canvas, tray, 4 * len(DECK), 6, marked=True)
    lines = (
        "This shoe has 6 decks, and 4 are in the tray.",
        "So 2 are left.",
        "A running count of +7 ÷ 2 is +3.5.",
    )
    *rows, last = middle(sums, 4 * ROW_HEIGHT).rows(4)
    for line, row in zip(lines, rows, strict=True):
        draw_line(canvas, line, row, theme.LEAD, align=Align.LEFT)
    draw_line(canvas, "The true count is +3.", last, theme.HEADING, theme.GOLD, Align.LEFT)


def _terms_and_pace(box: Box) -> list[Box]:
    terms, row = split_down(middle(box, 300).inset(2 * PAD, 0), REST, ROW_HEIGHT + GAP, gap=PAD)
    return [terms, *split_across(row, 3 * LINE_HEIGHT, 9 * ROW_HEIGHT)]


def _draw_terms(canvas: Canvas, box: Box) -> None:
    terms, name, _ = _terms_and_pace(box)
    for term, row in zip(_IN_THE_SHOE, terms.rows(len(_IN_THE_SHOE)), strict=True):
        bullet, words = row.split_left(ROW_HEIGHT)
        canvas.sign("diamond", bullet.centre, colour=theme.GOLD)
        draw_line(canvas, term, words, theme.LEAD, align=Align.LEFT)
    draw_line(canvas, "Pace", name, theme.HEADING, theme.GOLD)


_PICTURES = {
    Step.TAGS: draw_tags,
    Step.DECK: _draw_pairs,
    Step.TRAY: _draw_division,
    Step.BETS: draw_ramp,
    Step.SHOE: _draw_terms,
}
