"""What fair cards give at a table, however it is played. Tests work each figure out again."""

from game.rules.house_rules import Rules

# By decks and whether the dealer hits soft 17, and then by upcard from ace to ten.
_BUST_CHANCES = {
    (1, False): (0.1698, 0.3530, 0.3756, 0.4028, 0.4289, 0.4208, 0.2599, 0.2386, 0.2334, 0.2325),
    (1, True): (0.2046, 0.3563, 0.3781, 0.4058, 0.4300, 0.4378, 0.2599, 0.2386, 0.2334, 0.2325),
    (2, False): (0.1681, 0.3533, 0.3748, 0.3985, 0.4225, 0.4221, 0.2611, 0.2416, 0.2309, 0.2311),
    (2, True): (0.2026, 0.3565, 0.3775, 0.4013, 0.4237, 0.4388, 0.2611, 0.2416, 0.2309, 0.2311),
    (4, False): (0.1673, 0.3535, 0.3743, 0.3965, 0.4194, 0.4227, 0.2617, 0.2432, 0.2297, 0.2305),
    (4, True): (0.2016, 0.3566, 0.3771, 0.3992, 0.4206, 0.4391, 0.2617, 0.2432, 0.2297, 0.2305),
    (6, False): (0.1670, 0.3535, 0.3742, 0.3958, 0.4184, 0.4228, 0.2619, 0.2437, 0.2292, 0.2302),
    (6, True): (0.2013, 0.3567, 0.3770, 0.3985, 0.4196, 0.4393, 0.2619, 0.2437, 0.2292, 0.2302),
    (8, False): (0.1669, 0.3535, 0.3741, 0.3955, 0.4179, 0.4229, 0.2620, 0.2440, 0.2290, 0.2301),
    (8, True): (0.2011, 0.3567, 0.3769, 0.3981, 0.4191, 0.4393, 0.2620, 0.2440, 0.2290, 0.2301),
}


def blackjack_chance(rules: Rules) -> float:
    aces, *_, tens = rules.full_counts
    return 2 * aces * tens / (rules.shoe_size * (rules.shoe_size - 1))


def bust_chance(up: int, rules: Rules) -> float:
    """The chance that a dealer who has no blackjack, and plays the hand out, busts."""
    return _BUST_CHANCES[rules.decks, rules.hits_soft_17][up - 1]
