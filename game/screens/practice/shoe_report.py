"""The report on a counted shoe: what each kind of slip cost, and where the count was lost."""

from functools import partial
from itertools import accumulate

from game.coach.count import write_count
from game.coach.move_words import DOING
from game.context import Context, Place
from game.formatting import counted, write_average, write_chips
from game.practice.counting.counted_shoe import Bet, CountedShoe, Play, Prices, prices_of
from game.practice.counting.steps import SHOE_HANDS, Step
from game.screens.practice.count_replay import CountReplay
from game.screens.practice.counting import draw_verdict
from game.screens.practice.layout import BUTTON_WIDTH, GAP, PAD, ROW_HEIGHT
from game.screens.practice.results import ResultsScreen
from game.screens.shared.pages import Pages
from game.ui import page, theme
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.dialog import DialogButton
from game.ui.geometry import REST, Box, middle, split_across, split_down
from game.ui.scene import Control, Scene
from game.ui.table.coach_verdicts import what_you_did
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line

_PRICES_HEIGHT = 430


def shoe_report(context: Context, shoe: CountedShoe) -> Scene:
    right = len(shoe.checks) - len(shoe.lost)
    words = (
        f"{right} of {counted(len(shoe.checks), 'check')} right. "
        f"A pass is {SHOE_HANDS} hands in a row with no miscount."
    )
    verdict = partial(draw_verdict, step=Step.SHOE, score=shoe.in_a_row, out_of=SHOE_HANDS, words=words)
    ways_on = [
        DialogButton("Another shoe", partial(context.go_to, Place.COUNTED_SHOE), GO_ON, Tone.CHERRY),
        DialogButton("Done", context.stack.pop, (Command.BACK,)),
    ]
    screen = ResultsScreen(context, Step.SHOE.heading, shoe.rules, _Report(context, shoe), verdict, ways_on)
    screen.outlasts_tapping = True
    return screen.celebrated() if shoe.in_a_row == SHOE_HANDS else screen


def _lines(shoe: CountedShoe, prices: Prices) -> list[tuple[str, str, float]]:
    miscounts, bets, plays = prices.miscounts, prices.bets, prices.plays
    alarms = f", {counted(shoe.false_alarms, 'false alarm')}" if shoe.false_alarms else ""
    return [
        ("Perfect counting", "what it would have averaged", prices.perfect),
        ("Miscounts", f"{miscounts.made} of {counted(miscounts.out_of, 'check')} wrong", -miscounts.cost),
        ("Bets", f"{bets.made} of {bets.out_of} off the ramp", -bets.cost),
        ("Plays", f"{plays.made} of {plays.out_of} wrong", -plays.cost),
        ("Short payouts", f"{shoe.caught} of {shoe.wrong_payouts} caught{alarms}", -float(shoe.short)),
        ("Luck", "the rest", prices.luck),
    ]


def _slip_in_words(slip: Bet | Play) -> str:
    at = f"At a true count of {write_count(slip.count.true)}"
    if isinstance(slip, Bet):
        return f"{at} you bet {slip.chips}. It called for {slip.called_for}."
    return f"{at} you {what_you_did(slip.spot, slip.action)}. It called for {DOING[slip.called_for]}."


def _boxes(panel: Box) -> tuple[Box, Box, Box, list[Box]]:
    """The prices, the miscounts' panel, its heading and its rows."""
    prices, lost = split_down(panel, _PRICES_HEIGHT, REST, gap=PAD)
    head, body = lost.inset(PAD, GAP).split_top(ROW_HEIGHT, GAP)
    return prices, lost, head, body.rows(int(body.h // (ROW_HEIGHT + GAP + 4)), GAP / 2)


class _Report:
    def __init__(self, context: Context, shoe: CountedShoe) -> None:
        self._context, self._shoe = context, shoe
        self._pages = Pages(len(shoe.lost), "slips")

    def turn(self, panel: Box, pages: int) -> None:
        self._pages.turn(_boxes(panel)[-1], pages)

    def controls(self, panel: Box) -> list[Control]:
        *_, head, rows = _boxes(panel)
        self._pages.count = len(self._slips())
        replays = (
            button(
                f"replay {place + 1}",
                "Replay the cards",
                middle(split_across(row, REST, 2 * BUTTON_WIDTH)[1], ROW_HEIGHT).inset(GAP / 2, 0),
                partial(self._replay, place),
                name=f"Replay the cards of miscount {place + 1}",
            )
            for place, row in self._pages.shown(rows)
            if place < len(self._shoe.lost)
        )
        return [*replays, *self._pages.controls(head, rows)]

    def _slips(self) -> list[str]:
        """The miscounts, and then the bets and the plays."""
        shoe, prices = self._shoe, self._context.session.work_out(prices_of, self._shoe)
        rounds = accumulate(len(stretch.rounds) for stretch in shoe.stretches)
        miscounts = [
            f"After round {last} you said {write_count(stretch.said or 0)}. "
            f"It was {write_count(stretch.running)}."
            for stretch, last in zip(shoe.stretches, rounds, strict=True)
            if stretch.error
        ]
        return [*miscounts, *map(_slip_in_words, prices.wrong if prices else ())]

    def _replay(self, place: int) -> None:
        self._context.stack.push(CountReplay(self._context, self._shoe.lost[place]))

    def draw(self, canvas: Canvas, panel: Box) -> None:
        shoe, (prices, lost, head, rows) = self._shoe, _boxes(panel)
        self._draw_prices(canvas, page.draw_card_panel(canvas, prices, "What it came to, in chips"))
        inner = page.draw_card_panel(canvas, lost, "Where it went wrong")
        if not (slips := self._slips()):
            draw_line(
                canvas,
                "Nowhere." if shoe.checks else "The count was never checked.",
                inner,
                theme.LEAD,
                theme.SOFT,
            )
        self._pages.draw(canvas, head, rows)
        for place, row in self._pages.shown(rows):
            canvas.panel(row, theme.WELL, GAP)
            draw_line(canvas, slips[place], row.inset(PAD, 0), theme.LEAD, align=Align.LEFT)

    def _draw_prices(self, canvas: Canvas, box: Box) -> None:
        shoe, prices = self._shoe, self._context.session.work_out(prices_of, self._shoe)
        *rows, last = box.rows(7)
        for (name, note, chips), row in zip(_lines(shoe, prices) if prices else (), rows, strict=False):
            left, rest = row.split_left(row.w / 3.4)
            draw_line(canvas, name, left, theme.HEADING, align=Align.LEFT)
            draw_line(canvas, note, rest, theme.BODY, theme.SOFT, Align.LEFT)
            figure = write_average(chips, signed=True) if round(chips, 1) else "0"
            draw_line(canvas, figure, rest, theme.HEADING, theme.net_colour(round(chips, 1)), Align.RIGHT)
        canvas.block(last._replace(h=1), theme.LINE)
        draw_line(canvas, "Your result", last, theme.HEADING, theme.GOLD, Align.LEFT)
        net = write_chips(shoe.net, signed=True)
        draw_line(canvas, net, last, theme.FIGURE, theme.net_colour(float(shoe.net)), Align.RIGHT)
