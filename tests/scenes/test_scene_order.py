"""A round passes through the five scenes in order."""

from itertools import groupby

import pytest

from game.scenes import Betting, DealerTurn, Dealing, PlayerTurn, Settlement


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("Ts 9d Th 8c", ["Stand"]),
        ("Ts 9d 6h 8c Kd", ["Hit"]),
        ("8s 6d 8h Tc Ks 3s 9d 5c", ["Split", "Stand", "Double"]),
    ],
    ids=["stand", "bust", "split"],
)
def test_each_round_passes_through_the_five_scenes_in_order(sit, cards, moves):
    player, seen = sit(f"{cards} {cards}"), []
    player.click("Chip 25")
    for name in ["Deal", *moves] * 2:
        seen.append(type(player.scene))
        player.click(name)
        while player.context.playback.busy:
            seen.append(type(player.scene))
            player.frame(elapsed=0.05)
        player.settle()
    one_round = [Betting, Dealing, PlayerTurn, DealerTurn, Settlement]
    assert [scene for scene, _ in groupby(seen)] == one_round * 2
    assert isinstance(player.scene, Betting)
