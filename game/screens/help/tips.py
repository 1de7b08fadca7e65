"""Help's tips, read off the table's own chart."""

from collections.abc import Callable, Iterable

from game.coach.chart import PAIR_NAMES, STRONG, UPCARDS, WEAK, Cell, Kind, Play, upcard_name
from game.coach.edge_words import write_edge
from game.coach.move_words import verb
from game.coach.strategy import edge_in_play, play_for
from game.formatting import listed
from game.rules.cards import ACE
from game.rules.house_rules import Rules
from game.rules.moves import Action
from game.screens.help.illustrations import CardGroup, ChartCorner, Tag
from game.screens.help.topics import HARD_AND_SOFT, VS, HelpPage, HelpTopic, dealer_showing

_STIFF_ROWS = (*((Kind.HARD, total) for total in range(12, 17)), *((Kind.PAIR, card) for card in (6, 7, 8)))


def tips(rules: Rules) -> HelpPage:
    hit = "Hit those same hands, unless you surrender." if rules.surrender else "Hit those same hands."
    topics = (
        HARD_AND_SOFT,
        HelpTopic(
            "Stand against a weak card",
            "A dealer’s 2 to 6 is weak. Against one, stand on a hard 12 to 16 that you are not splitting."
            + _exceptions(rules, WEAK, Action.HIT),
            (CardGroup("Tc 4h", "Stand", Tag.GOLD), VS, dealer_showing("5d", "Weak", rules)),
        ),
        HelpTopic(
            "Hit against a strong one",
            f"A 7 to an ace is strong. {hit} "
            f"You often bust, but standing loses more.{_exceptions(rules, STRONG, Action.STAND)}",
            (CardGroup("9s 5d", "Hit", Tag.GOLD), VS, dealer_showing("9c", "Strong", rules)),
        ),
        _pairs(rules),
        HelpTopic(
            "Double 10 and 11",
            f"{_doubles(rules, 11)} {_doubles(rules, 10)}",
            (CardGroup("6h 5c", "Double", Tag.GOLD), VS, dealer_showing("8s", "Dealer: 8", rules)),
        ),
        *([_surrender(rules)] if rules.surrender else []),
        HelpTopic(
            "Say no to insurance",
            "It pays as if one card in three were a ten, and fewer are. That holds when you have a "
            "blackjack, too.",
            (
                CardGroup("Js Qh", "No insurance", Tag.GOLD),
                VS,
                dealer_showing("Ad", "Dealer: ace", rules),
            ),
        ),
        HelpTopic(
            "Then learn the rest",
            "In Practice, Continue picks the next step. Drill’s “Different here” teaches a new table. "
            "“As at a real table” hides totals and deals longer hands.",
            (ChartCorner(rules),),
        ),
    )
    final = "The Final asks every hand of the Chart, and 97% right at the first asking earns a certificate."
    return HelpPage(topics[:4], topics[4:], (final, _edge(rules)))


def _edge(rules: Rules) -> str:
    edge = edge_in_play(rules)
    if edge < 0:
        return f"Played by the Chart, these rare rules give you an edge of {write_edge(edge)}."
    return f"Played by the Chart, this table still keeps {write_edge(edge)} of all you bet, on average."


def _ups(
    rules: Rules, row: tuple[Kind, int], test: Callable[[Play], bool], among: Iterable[int] = UPCARDS
) -> list[int]:
    return [up for up in among if test(play_for(Cell(*row, up), rules))]


def _any_of(ups: list[int]) -> str:
    return listed([upcard_name(up) for up in ups], "or")


def _hand(kind: Kind, total: int) -> str:
    return PAIR_NAMES[total - 1] if kind is Kind.PAIR else str(total)


def _exceptions(rules: Rules, among: tuple[int, ...], move: Action) -> str:
    """Where a hard 12 to 16 makes this move after all. A pair is named only if it is unlike its total."""
    found = {row: _ups(rules, row, lambda play: play.move is move, among) for row in _STIFF_ROWS}
    hands = [
        f"{_hand(kind, total)} against {_any_of(ups)}"
        for (kind, total), ups in found.items()
        if ups and not (kind is Kind.PAIR and set(ups) <= set(found[Kind.HARD, 2 * total]))
    ]
    return f" But {verb(move).lower()} {listed(hands)}." if hands else ""


def _pairs(rules: Rules) -> HelpTopic:
    kept = {
        card: _ups(rules, (Kind.PAIR, card), lambda play: play.move is not Action.SPLIT) for card in (ACE, 8)
    }
    but = [f"{PAIR_NAMES[card - 1]} against {_any_of(ups)}" for card, ups in kept.items() if ups]
    splits = f"Split aces and eights, except {listed(but)}." if but else "Always split aces and eights."
    return HelpTopic(
        "Know four pairs",
        f"{splits} Never split tens or fives.",
        (
            CardGroup("Ah As", "Split", Tag.GOLD),
            CardGroup("8d 8c", "Split", Tag.GOLD),
            CardGroup("Ts Th", "Keep"),
            CardGroup("5c 5d", "Keep"),
        ),
    )


def _doubles(rules: Rules, total: int) -> str:
    ups = _ups(rules, (Kind.HARD, total), lambda play: play.move is not Action.DOUBLE)
    return (
        f"Double {total} unless the dealer shows {_any_of(ups)}."
        if ups
        else f"Double {total} against any card."
    )


def _surrender(rules: Rules) -> HelpTopic:
    found = {
        total: _ups(rules, (Kind.HARD, total), lambda play: play.move is Action.SURRENDER)
        for total in range(12, 18)
    }
    hands = "; ".join(f"{total} against {_any_of(ups)}" for total, ups in found.items() if ups)
    return HelpTopic(
        "Surrender the very worst",
        f"Give up hard {hands}. For a pair, see the Chart.",
        (CardGroup("Ts 6d", "Surrender", Tag.GOLD), VS, dealer_showing("Kc", "Strong", rules)),
    )
