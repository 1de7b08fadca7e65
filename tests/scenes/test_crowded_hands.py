"""In the smallest window, with the Coach on, nothing is drawn over a rank, a total or a button."""

from itertools import combinations, product
from random import Random

import pygame
import pytest

from game.rules.cards import DECK
from game.rules.view import CHAIRS, YOUR_CHAIRS, Hand, HandAt, Phase, Seat, View
from game.ui.art import cards, lettering, results
from game.ui.geometry import Box
from game.ui.table.chips import stack_places
from game.ui.table.layout import layout_for
from game.ui.table.spreads import spreads
from support.tours import company
from support.tours.table import FIFTEEN_AND_TEN, FOUR_DOUBLES, FOUR_HANDS_OF_EIGHT

SOLID = 170  # of 255; shadows and the dimming of a lost hand are fainter
# Where a rank is printed, from the card's top left corner, in widths of the card.
RANK = list(product((0.05, 0.11, 0.17, 0.23), (0.07, 0.14, 0.21, 0.28)))
CROWDS = {
    "four hands of eight": (FOUR_HANDS_OF_EIGHT[0], FOUR_HANDS_OF_EIGHT[1] + " S"),
    "four doubles": (FOUR_DOUBLES[0], FOUR_DOUBLES[1] + " D"),
    "fifteen cards against ten": FIFTEEN_AND_TEN,
    "two busts, insured": ("8s Ad 8h 6c 2s 2h 3s Kd 2d 2c 3h Qd", "I P H H H H H H"),
}


def rank_points(rect, width, angle, scale):
    corner = pygame.Vector2(-0.5, -cards.RATIO / 2)
    return [rect.center + ((corner + point) * width * scale).rotate(angle) for point in RANK]


def grid(rect):
    return list(product(range(rect.left, rect.right, 2), range(rect.top, rect.bottom, 2)))


def things_to_read(player):
    """Each one's kind and name, its place in the order of drawing, and the pixels that must show."""
    canvas = player.loop.canvas
    faces, badges, words = map(canvas.pictures.painted_by, (cards.card, results.badge, lettering.words))
    for place, (picture, area, *_) in enumerate(canvas._stamps):
        rect = pygame.Rect(area)
        if picture in faces and faces[picture][0] not in (cards.BACK, cards.CUT):
            name, width, angle = faces[picture]
            yield "rank", name, place, rank_points(rect, width, angle, canvas.scale)
        elif picture in badges:
            yield "total", badges[picture][2], place, grid(rect.scale_by(0.6))
        elif picture in words and (button := player.controls.get(words[picture][0])):
            middle = rect.centerx / canvas.scale, rect.centery / canvas.scale
            if button.box.holds(middle):
                yield "button", button.label, place, grid(rect)


def is_covered(points, later_stamps):
    for picture, (x, y, w, h), opacity, (left, top) in later_stamps:
        inside = ((int(px) - x, int(py) - y) for px, py in points if x <= px < x + w and y <= py < y + h)
        if any(picture.get_at((left + px, top + py)).a * opacity / 255 > SOLID for px, py in inside):
            return True
    return False


def faults(player):
    canvas, view = player.loop.canvas, player.context.playback.shown
    things = list(things_to_read(player))
    kinds = [kind for kind, *_ in things]
    assert kinds.count("rank") == len(view.dealer) + sum(
        len(hand.cards) for hand in view.every_hand().values()
    )
    assert kinds.count("total") == 1 + len(view.every_hand())
    assert kinds.count("button") >= 6
    for kind, name, place, points in things:
        if is_covered(points, canvas._stamps[place + 1 :]):
            yield f"the {kind} {name} is covered"
    for one, other in combinations(player.controls.values(), 2):
        piled = one.id.startswith(("stack", "seat ")) or (
            one.id.startswith("own") and other.id.startswith("own")
        )
        if pygame.FRect(one.box.inset(0.5)).colliderect(other.box) and not piled:
            yield f"{one.id} overlaps {other.id}"
    yield from canvas.overflows


@pytest.mark.parametrize("pinned", [False, True], ids=["why closed", "why pinned"])
@pytest.mark.parametrize("crowd", CROWDS)
def test_nothing_covers_a_rank_a_total_or_a_button(sit, crowd, pinned):
    shoe, moves = CROWDS[crowd]
    player, found = sit(shoe, size=(960, 540)), {}
    player.context.change(coach=True, why_pinned=pinned)
    player.deal(50, 25)
    for count, move in enumerate(moves.split(), 1):
        player.play(move)
        for fault in faults(player):
            found.setdefault(fault, f"after move {count}")
    assert player.controls["Deal"].why_not is None
    assert found == {}


@pytest.mark.parametrize("pinned", [False, True], ids=["why closed", "why pinned"])
def test_nothing_is_covered_with_five_seats_and_three_of_them_split(sit, pinned):
    player, found = sit(company.CROWD, size=(960, 540)), {}
    player.context.change(coach=True, why_pinned=pinned)
    company.sit(player, [25, 25, 25], ["melon", "orange"])
    player.deal()
    for count, move in enumerate([*company.CROWD_MOVES.split(), "S", "S", "S"], 1):
        player.play(move)
        for fault in faults(player):
            found.setdefault(fault, f"after move {count}")
    assert sum(len(seat.hands) > 1 for seat in player.session.table.view.seats) == 3
    assert found == {}


def test_a_doubles_rank_is_clear_of_its_total_in_company(sit):
    player = sit("6c 6s 6h 6d 5c 5s 5h Tc 2d 3d 4d 9c", size=(960, 540))
    company.sit(player, [25, 25], ["orange"])
    player.deal()
    player.play("D D")
    assert all(hand.doubled for hand in player.session.table.view.every_hand().values())
    assert list(faults(player)) == []


@pytest.mark.parametrize("window", [Box(0, 0, 1600, 900), Box(0, 0, 2133, 900), Box(0, 0, 1600, 1200)])
def test_in_any_crowd_seats_keep_apart_and_the_hand_in_play_stays_large(window):
    random = Random(1)
    for _ in range(300):
        yours = random.choice(list(YOUR_CHAIRS.values()))
        turn = HandAt(random.choice(yours), random.randrange(4))

        def hands(chair, turn=turn):
            if chair > turn.chair:
                return (Hand(DECK[:2], 10),)
            count = random.randint(turn.hand + 1 if chair == turn.chair else 1, 4)
            sizes = [1 if (chair, n) > turn else random.choice((2, 3, 3, 5, 8)) for n in range(count)]
            return tuple(
                Hand(DECK[:size], 10, size == 3 and (chair, n) != turn, count > 1)
                for n, size in enumerate(sizes)
            )

        seats = tuple(Seat(chair, "" if chair in yours else "plum", hands=hands(chair)) for chair in CHAIRS)
        view = View(0, 230, Phase.PLAYER_TURN, seats, turn, DECK[:1])
        layout = layout_for(window, view)
        laid = spreads(layout, view)
        assert laid[turn].cards[0][1].width >= 104
        assert all(window.holds((one.box.x, one.box.y)) and one.badge[0] < window.w for one in laid.values())
        assert not any(one.box.overlaps(layout.bubble) for one in laid.values())
        for (at, one), (other_at, other) in combinations(laid.items(), 2):
            reach = one.box._replace(w=one.box.w + one.badge_radius)
            assert at.chair == other_at.chair or not reach.overlaps(other.box)


@pytest.mark.parametrize("moves", ["P", "P P P", "P P P D H"])
def test_a_split_s_stakes_lie_clear_of_each_other_the_totals_and_undo(sit, moves):
    player = sit("8s 6d 8h Tc 8d 8c 3s Td 2d 2c")
    player.deal(100, 50, 25, 10)
    player.play(moves)
    layout, view = layout_for(player.loop.canvas.box), player.session.table.view
    boxes, chips = [*layout.chairs[2].edits], (500.0, 100.0, 50.0, 25.0, 10.0)
    for at in view.every_hand():
        seat = spreads(layout, view)[at]
        stacks = stack_places(chips, seat.chip_size)
        assert sum(sum(stack) for stack, _ in stacks) == 685
        boxes.append(Box.around(seat.badge, 2 * seat.badge_radius, 2 * seat.badge_radius))
        boxes += [Box.around((seat.chips[0] + x, seat.chips[1]), seat.chip_size, 40) for _, (x, _) in stacks]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
