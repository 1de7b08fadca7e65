"""Odds the slow, plain way: try every hole card and every draw. It shares no code with the game's odds."""

from functools import cache


def best_total(cards):
    return sum(cards) + 10 if 1 in cards and sum(cards) <= 11 else sum(cards)


def draws(shoe):
    """Each next card, with its chance and the shoe that it leaves."""
    assert sum(shoe), "the shoe ran out"
    for place, count in enumerate(shoe):
        if count:
            yield place + 1, count / sum(shoe), (*shoe[:place], count - 1, *shoe[place + 1 :])


def holes(up, unseen):
    """The same for the hole card, once the peek has found no blackjack."""
    allowed = [draw for draw in draws(unseen) if {up, draw[0]} != {1, 10}]
    share = sum(chance for _, chance, _ in allowed)
    return [(card, chance / share, shoe) for card, chance, shoe in allowed]


@cache
def next_cards(up, unseen):
    """The player's next card comes from what the hole card has left."""
    chances = dict.fromkeys(range(1, 11), 0)
    for _, hole_chance, shoe in holes(up, unseen):
        for card, chance, _ in draws(shoe):
            chances[card] += hole_chance * chance
    return [(card, chances[card], left) for card, _, left in draws(unseen) if chances[card]]


@cache
def against_dealer(points, dealer, shoe):
    total = best_total(dealer)
    if total < 17:
        return sum(
            chance * against_dealer(points, tuple(sorted((*dealer, card))), left)
            for card, chance, left in draws(shoe)
        )
    return 1 if total > 21 else (points > total) - (points < total)


def stand(hand, up, unseen):
    points = best_total(hand)
    if points > 21:
        return -1
    return sum(chance * against_dealer(points, (up, hole), shoe) for hole, chance, shoe in holes(up, unseen))


def one_card(then, hand, up, unseen):
    return sum(
        chance * then(tuple(sorted((*hand, card))), up, left) for card, chance, left in next_cards(up, unseen)
    )


@cache
def hit_or_stand(hand, up, unseen):
    standing = stand(hand, up, unseen)
    return standing if best_total(hand) >= 21 else max(standing, hit(hand, up, unseen))


def hit(hand, up, unseen):
    return one_card(hit_or_stand, hand, up, unseen)


def double(hand, up, unseen):
    return 2 * one_card(stand, hand, up, unseen)


def split_and_stand(card, up, unseen, resplits):
    """Every split hand takes one card and stands, but a new pair is split again while it may be."""

    @cache
    def deal(done, waiting, resplits, unseen):
        if not waiting:
            return sum(stand((card, second), up, unseen) for second in done)
        return sum(
            chance * deal(done, waiting + 1, resplits - 1, left)
            if second == card and resplits
            else chance * deal(tuple(sorted((*done, second))), waiting - 1, resplits, left)
            for second, chance, left in next_cards(up, unseen)
        )

    return deal((), 2, resplits, unseen)
