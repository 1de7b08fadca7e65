"""The cards of a miscount, shown again one by one with their tags and the count so far."""

from itertools import accumulate

from game.coach.count import count_in, count_of, write_count
from game.context import Context
from game.practice.counting.counted_shoe import Stretch
from game.rules.cards import Card
from game.rules.view import View
from game.screens.practice.layout import BUTTON_HEIGHT, BUTTON_WIDTH, GAP, PAD
from game.screens.shared.felt_patch import draw_plain_felt
from game.screens.shared.tagged_cards import draw_tag
from game.ui import page, theme
from game.ui.art.cards import BACK, RATIO
from game.ui.canvas import Canvas
from game.ui.commands import GO_ON, Command
from game.ui.geometry import REST, Box, split_across, split_down
from game.ui.plot import draw_figure
from game.ui.scene import Control, Scene
from game.ui.table.fan import Pose, draw_card
from game.ui.theme import Align
from game.ui.widgets import Tone, button, draw_line

_CARD_SECONDS, _WIDEST_CARD, _ROWS = 0.6, 72, 4
_BETWEEN_HANDS = 0.4  # of a card


def _hands(view: View) -> list[tuple[Card, ...]]:
    return [*(hand.cards for hand in view.every_hand().values()), view.dealer]


def _boxes(window: Box) -> list[Box]:
    """The rounds, the words beneath them, and the two buttons."""
    rounds, foot = split_down(page.content_box(window), REST, BUTTON_HEIGHT, gap=GAP)
    return [rounds, *split_across(foot, REST, 2 * BUTTON_WIDTH, 2 * BUTTON_WIDTH, gap=GAP)]


class CountReplay(Scene):
    def __init__(self, context: Context, stretch: Stretch) -> None:
        self._context, self._stretch = context, stretch
        self._cards = sum(len(hand) for view in stretch.rounds for hand in _hands(view))
        self._shown, self._waited = 0, 0.0

    def step(self, seconds: float) -> None:
        self._waited += seconds
        if self._shown < self._cards and self._waited >= _CARD_SECONDS:
            self._show(self._shown + 1)
            self._context.sound.play("card")

    def _show(self, cards: int) -> None:
        self._shown, self._waited = cards, 0.0
        self._context.loop.redraw()

    def controls(self, window: Box) -> list[Control]:
        *_, first, done = _boxes(window)
        label, cards = ("Show all", self._cards) if self._shown < self._cards else ("Play again", 0)
        return [
            button("show", label, first, lambda: self._show(cards), commands=GO_ON, tone=Tone.CHERRY),
            button("done", "Done", done, self._context.stack.pop, commands=(Command.BACK,)),
            page.back_link(self._context.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        stretch, (rounds, words, *_), shown = self._stretch, _boxes(canvas.box), self._shown
        page.draw_page(canvas, "Where the count was lost")
        for view, row in zip(stretch.rounds, rounds.rows(max(_ROWS, len(stretch.rounds)), GAP), strict=False):
            shown -= _draw_round(canvas, row, view, max(0, shown))
        way = "high" if stretch.error > 0 else "low"
        said = f"You said {write_count(stretch.said or 0)}, which is {abs(stretch.error)} too {way}."
        draw_line(canvas, f"{said} Count along, and see where you part.", words, theme.LEAD, align=Align.LEFT)


def _draw_round(canvas: Canvas, row: Box, view: View, shown: int) -> int:
    """Hand by hand, the dealer's last. Returns how many cards it has."""
    hands = _hands(view)
    cards = [card for hand in hands for card in hand]
    start = count_in(view).running - count_of(cards)
    draw_plain_felt(canvas, row, view.rules)
    before, space, after = split_across(row.inset(PAD, GAP / 2), 70, REST, 90, gap=GAP)
    draw_figure(canvas, before, "From", write_count(start))
    if shown:
        draw_figure(canvas, after, "Count", write_count(start + count_of(cards[:shown])), colour=theme.GOLD)
    steps = [1 + _BETWEEN_HANDS * (place == len(hand) - 1) for hand in hands for place in range(len(hand))]
    stride = min(_WIDEST_CARD + 2, space.w / sum(steps))
    width = int(stride - 2) // 4 * 4
    for place, (card, along) in enumerate(zip(cards, accumulate(steps, initial=0.5), strict=False)):
        pose = Pose(space.x + along * stride, space.cy - 20, width, 0)
        draw_card(canvas, str(card) if place < shown else BACK, pose)
        if place < shown:
            draw_tag(canvas, card, (pose.x, pose.y + width * RATIO / 2 + 22), theme.CAPTION)
    return len(cards)
