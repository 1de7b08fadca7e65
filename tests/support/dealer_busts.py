"""The dealer's chance of busting, by plain recursion. `fair_chances.py` holds its output."""

from functools import cache

from game.rules.cards import total_of


def bust_chance(up, rules):
    """From a fresh shoe, given that the dealer has no blackjack."""

    @cache
    def busts(cards):
        total = total_of(cards)
        if not rules.dealer_draws_to(total):
            return total.points > 21
        left = {
            value: count - cards.count(value)
            for value, count in enumerate(rules.full_counts, 1)
            if count > cards.count(value) and sorted((*cards, value)) != [1, 10]
        }
        ways = (count * busts(tuple(sorted((*cards, value)))) for value, count in left.items())
        return sum(ways) / sum(left.values())

    return busts((up,))
