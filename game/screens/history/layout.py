"""History's measurements."""

from game.ui import page
from game.ui.geometry import Box, Point
from game.ui.table.layout import TableLayout

GAP = 12  # also the radius of corners
LINE = 24  # of text
ROW = 64  # of the list; also the Replay button
MOVE_LINE = LINE + GAP / 2
SIGN = 17
REPLAY_MOVES = 3
BAR = GAP / 3  # the thickness of a mistake's stripe; the scroll bar is twice this
SHORTEST_THUMB = COACH = 2 * LINE
TOTAL_WIDTH = LINE + 1.5 * GAP  # a hand's points, after its cards
_BUTTON_WIDTH = 230
_PANEL_GAP = 20
_LIST_SHARE, _FELT_SHARE = 0.665, 0.52
_COLUMN_SHARES = 0.125, 0.26, 0.21, 0.21, 0.05, 0.145  # round, hands, dealer, moves, bet, result


class HistoryLayout:
    def __init__(self, window: Box) -> None:
        self.content = page.content_box(window)
        self.list, self.detail = self.content.split_left(self.content.w * _LIST_SHARE, _PANEL_GAP)
        headings, below = self.list.inset(GAP).split_top(LINE + 1.5 * GAP)
        body, footer = below.split_top(below.h - ROW - BAR, GAP)
        body, self.track = body.split_left(body.w - LINE)
        self.headings = headings._replace(w=body.w)
        self.rows = body.rows(int(body.h // ROW))
        self.footer = footer.inset(GAP, BAR)
        self.newer, self.older = self.footer._replace(w=_BUTTON_WIDTH).columns(2, GAP)
        self.export = self.footer.split_left(self.footer.w - _BUTTON_WIDTH)[1]
        inner = self.detail.inset(*page.PADDING)
        self.replay = inner.split_top(inner.h - ROW)[1]


def columns(row: Box) -> list[Box]:
    inner = rest = row.inset(GAP + BAR, 0)
    cells = []
    for share in _COLUMN_SHARES:
        cell, rest = rest.split_left(inner.w * share)
        cells.append(cell)
    return cells


def felt_swatch(number: Box) -> Box:
    """After the round's number, in the colour of its table."""
    return Box.around((number.right - 1.5 * GAP, number.cy), GAP, 1.5 * LINE)


def mistake_stripe(row: Box) -> Box:
    return row.inset(BAR, GAP)._replace(w=BAR)


def beside_heading(panel: Box) -> Point:
    inner = panel.inset(*page.PADDING)
    return inner.right, inner.y + GAP + BAR


def detail_parts(inner: Box) -> tuple[Box, Box, Box]:
    """The felt, the moves and the parts of the result, all above the Replay button."""
    felt, rest = inner._replace(h=inner.h - ROW - GAP).split_top(inner.h * _FELT_SHARE, GAP)
    return felt, *rest.split_top(rest.h - ROW - GAP / 2, GAP / 2)


def felt_parts(felt: Box) -> tuple[Box, Box]:
    """The table's name, and the cards."""
    return felt.inset(GAP + BAR, GAP / 2)._replace(h=LINE), felt.split_top(LINE - GAP / 2)[1]


def hand_boxes(felt: Box, hands: int) -> list[Box]:
    """The dealer's, and then the player's in rows."""
    to_a_row = 2 if hands in (2, 4) else 3 if hands <= 9 else 4
    across = [min(to_a_row, hands - first) for first in range(0, hands, to_a_row)]
    dealer, *rows = felt.inset(GAP).rows(1 + len(across))
    return [
        dealer,
        *(seat for row, count in zip(rows, across, strict=True) for seat in row.columns(count, GAP)),
    ]


def seat_parts(seat: Box) -> tuple[Box, Box]:
    """The cards and their label."""
    return seat.inset(0, BAR).split_top(seat.h - LINE - GAP, BAR)


def replay_notices(table: TableLayout) -> Box:
    """Where the table has its notices, but above the moves."""
    return table.notices._replace(h=min(table.notices.h, table.replay_moves.y - GAP - table.notices.y))
