"""Odds the slow, plain way: try every hole card and every draw. It shares no code with the game's odds."""

from collections import defaultdict
from functools import cache

from game.rules import Rules

CHERRY = Rules()
BLACKJACK = "blackjack"


def best_total(cards):
    return sum(cards) + 10 if 1 in cards and sum(cards) <= 11 else sum(cards)


def draws(shoe):
    """Each next card, with its chance and the shoe that it leaves."""
    size = sum(shoe)
    assert size, "the shoe ran out"
    for place, count in enumerate(shoe):
        if count:
            yield place + 1, count / size, (*shoe[:place], count - 1, *shoe[place + 1 :])


def second_cards(up, unseen, rules):
    """The same for the dealer's second card, allowing for the peek if there was one."""
    allowed = [draw for draw in draws(unseen) if {up, draw[0]} != {1, 10} or not rules.hole_card]
    share = sum(chance for _, chance, _ in allowed)
    return [(card, chance / share, shoe) for card, chance, shoe in allowed]


@cache
def next_cards(up, unseen, rules):
    """The player's next card comes from what any hole card has left."""
    if not rules.hole_card:
        return list(draws(unseen))
    chances = dict.fromkeys(range(1, 11), 0)
    for _, hole_chance, shoe in second_cards(up, unseen, rules):
        for card, chance, _ in draws(shoe):
            chances[card] += hole_chance * chance
    return [(card, chances[card], left) for card, _, left in draws(unseen) if chances[card]]


@cache
def dealer_stops_on(dealer, hits_soft_17):
    """None while the dealer must draw."""
    total = best_total(dealer)
    if sorted(dealer) == [1, 10]:
        return BLACKJACK
    return None if total < 17 or (hits_soft_17 and total == 17 and sum(dealer) == 7) else total


@cache
def dealer_ends(dealer, shoe, hits_soft_17):
    """The chance of each way that these cards can end."""
    if end := dealer_stops_on(dealer, hits_soft_17):
        return {end: 1}
    ends = defaultdict(float)
    for card, chance, left in draws(shoe):
        cards = tuple(sorted((*dealer, card)))
        if end := dealer_stops_on(cards, hits_soft_17):
            ends[end] += chance
        else:
            for end, share in dealer_ends(cards, left, hits_soft_17).items():
                ends[end] += chance * share
    return ends


def result(points, dealer):
    return -1 if dealer == BLACKJACK else 1 if dealer > 21 else (points > dealer) - (points < dealer)


def stand(hand, up, unseen, rules=CHERRY):
    points = best_total(hand)
    if points > 21:
        return -1
    return sum(
        chance * share * result(points, end)
        for second, chance, shoe in second_cards(up, unseen, rules)
        for end, share in dealer_ends(tuple(sorted((up, second))), shoe, rules.hits_soft_17).items()
    )


def one_card(then, hand, up, unseen, rules):
    return sum(
        chance * then(tuple(sorted((*hand, card))), up, left, rules)
        for card, chance, left in next_cards(up, unseen, rules)
    )


@cache
def hit_or_stand(hand, up, unseen, rules):
    standing = stand(hand, up, unseen, rules)
    return standing if best_total(hand) >= 21 else max(standing, hit(hand, up, unseen, rules))


def hit(hand, up, unseen, rules=CHERRY):
    return one_card(hit_or_stand, hand, up, unseen, rules)


def double(hand, up, unseen, rules=CHERRY):
    return 2 * one_card(stand, hand, up, unseen, rules)


def may_double(hand, rules):
    totals = {"9-11": (9, 10, 11), "10-11": (10, 11)}.get(rules.doubling)
    return best_total(hand) < 21 and (totals is None or (1 not in hand and sum(hand) in totals))


def split_once(card, up, unseen, rules):
    """Two hands, each played at its best without looking at the other."""

    def best(hand, up, unseen, rules):
        played = hit_or_stand(hand, up, unseen, rules)
        doubles = rules.double_after_split and may_double(hand, rules)
        return max(played, double(hand, up, unseen, rules)) if doubles else played

    return 2 * one_card(best, (card,), up, unseen, rules)


def split_and_stand(card, up, unseen, resplits, rules=CHERRY):
    """Every split hand takes one card and stands, but a new pair is split again while it may be."""

    @cache
    def deal(done, waiting, resplits, unseen):
        if not waiting:
            return sum(stand((card, second), up, unseen, rules) for second in done)
        return sum(
            chance * deal(done, waiting + 1, resplits - 1, left)
            if second == card and resplits
            else chance * deal(tuple(sorted((*done, second))), waiting - 1, resplits, left)
            for second, chance, left in next_cards(up, unseen, rules)
        )

    return deal((), 2, resplits, unseen)
