"""Practice's measurements. Every size comes from a few units, and contents are laid out within their box."""

from game.ui import page
from game.ui.art.cloth import BAR_HEIGHT
from game.ui.art.felt import RAIL_HEIGHT
from game.ui.geometry import REST, Box, Point, middle, split_across, split_down
from game.ui.table.layout import layout_for

GAP = 12
PAD = 2 * GAP
LINE_HEIGHT = 30  # for a line of body text
ROW_HEIGHT = 4 * GAP  # for a heading or a small button
BUTTON_HEIGHT = 6 * GAP
BUTTON_WIDTH = 9 * GAP  # of a small button
EMBLEM = 9 * GAP  # the radius of a rosette, a dial or a target
TILE_EMBLEM = 7 * GAP
CORNER, LARGE_CORNER = 16, 22

BOARD_WIDTH, BOARD_HEIGHT = 440, 360
COUNTDOWN_HEIGHT = 280
_SIDE_WIDTH = 520
_RUSH_BOARD_HEIGHT = 210
_SPEECH_HEIGHT = 132  # of the Coach's bubble, with two lines
_RESULT_HEIGHT = 640
_HUB_HEIGHT = 830
_BACK_WIDTH = 11 * GAP


def meter_boxes(row: Box, thickness: float) -> list[Box]:
    """A line of words over a bar, in the middle of the row."""
    return split_down(middle(row, LINE_HEIGHT + GAP / 2 + thickness), REST, thickness)


# Flash cards


def side_boxes(window: Box, upper_share: float = 0.5) -> list[Box]:
    """The two boards on the felt, one above the other, across the cards from the Coach."""
    felt = Box(0, BAR_HEIGHT, window.w, window.h - BAR_HEIGHT - RAIL_HEIGHT).inset(PAD, GAP)
    x = min(window.right - PAD - BOARD_WIDTH / 2, window.cx + 3 * BOARD_WIDTH / 2)
    both = Box.around((x, felt.cy - GAP / 2), BOARD_WIDTH, min(felt.h - GAP, 2 * BOARD_HEIGHT + GAP))
    return split_down(both, (both.h - GAP) * upper_share, REST, gap=GAP)


def notice_space(window: Box) -> Box:
    """The space above the Coach's words, because the boards lie where the table has its notices."""
    bubble = layout_for(window).bubble
    return bubble._replace(h=bubble.h - _SPEECH_HEIGHT - GAP)


def table_name_box() -> Box:
    return Box(_BACK_WIDTH, 0, 2 * _BACK_WIDTH, BAR_HEIGHT)


def drill_bar_boxes(window: Box) -> list[Box]:
    """The filter and Finish."""
    bar = window.split_top(BAR_HEIGHT)[0].inset(PAD, 10)
    return split_across(bar, REST, 11.5 * ROW_HEIGHT, BUTTON_WIDTH + GAP, gap=GAP)[1:]


def stopwatch_box(box: Box) -> Box:
    """The largest dial that leaves space in the box for the crown above it."""
    size = min(box.w, box.h / 1.12)
    return Box.around((box.cx, box.bottom - size / 2), size, size)


def rush_score_boxes(window: Box) -> tuple[Box, Box, Box]:
    """The board, and on it the score and the best to beat."""
    board = side_boxes(window)[1]._replace(h=_RUSH_BOARD_HEIGHT)
    score, best = split_down(board.inset(GAP, PAD), REST, LINE_HEIGHT + 2 * GAP, gap=GAP)
    return board, score, best.inset(GAP, 0)


def rules_box(centre: Point) -> Box:
    """Rush's rules, where the cards will lie."""
    return Box.around(centre, 12 * ROW_HEIGHT, 5 * ROW_HEIGHT)


def forms_box(window: Box) -> Box:
    """The choice of Rush's forms, beneath its rules."""
    rules = rules_box(layout_for(window).band)
    return Box.around((rules.cx, rules.bottom + 1.5 * ROW_HEIGHT), 9 * ROW_HEIGHT, ROW_HEIGHT + GAP)


# Pages


def hub_boxes(window: Box) -> list[Box]:
    """The next step, the tiles, and the two strips beneath them."""
    space = page.content_box(window)
    whole = middle(space, min(space.h, _HUB_HEIGHT))
    banner, tiles, strips = split_down(whole, 15 * GAP, REST, 8 * GAP, gap=CORNER + GAP / 3)
    return [banner, tiles, *strips.columns(2, CORNER)]


def banner_boxes(banner: Box) -> list[Box]:
    """The words, Continue, and the news of reviews."""
    words, side = split_across(banner.inset(ROW_HEIGHT - GAP / 2, PAD), REST, 25 * GAP, gap=PAD)
    go = middle(side, BUTTON_HEIGHT + GAP).moved(0, -GAP / 2)
    return [words, go, Box(go.x, go.bottom + GAP / 2 + 2, go.w, LINE_HEIGHT)]


def tile_boxes(tile: Box) -> list[Box]:
    """A mode's emblem, name, description and standing."""
    heights = REST, ROW_HEIGHT, 2 * LINE_HEIGHT, ROW_HEIGHT + GAP / 2
    emblem, *rest = split_down(tile.inset(PAD), *heights, gap=GAP * 2 / 3)
    return [emblem.inset(-GAP, -GAP / 4).moved(0, -GAP * 3 / 4), *rest]


def page_columns(window: Box) -> tuple[Box, Box]:
    """A narrow column and the main one."""
    return page.content_box(window).split_left(_SIDE_WIDTH, PAD)


def lesson_boxes(window: Box) -> list[Box]:
    """The chosen lesson's heading, picture, saving and button."""
    panel = page_columns(window)[1].inset(PAD + GAP)
    head, picture, foot = split_down(panel, 6 * LINE_HEIGHT, REST, BUTTON_HEIGHT, gap=PAD)
    return [head, picture, *split_across(foot, REST, foot.w / 4, gap=PAD)]


def result_boxes(window: Box, ways_on: int) -> list[Box]:
    """The felt, the result on it, and each button beneath. Of three, the first has a row to itself."""
    rows = (ways_on,) if ways_on < 3 else (1, ways_on - 1)
    height = len(rows) * (BUTTON_HEIGHT + GAP) - GAP
    felt, foot = split_down(page_columns(window)[0], REST, height, gap=PAD)
    buttons = (
        cell
        for count, row in zip(rows, foot.rows(len(rows), GAP), strict=True)
        for cell in row.columns(count, GAP)
    )
    return [felt, middle(felt.inset(PAD + GAP / 2, 0), min(_RESULT_HEIGHT, felt.h - 2 * PAD)), *buttons]
