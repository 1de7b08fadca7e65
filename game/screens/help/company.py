"""Help's page on the full table."""

from game.arcade.rivals import RIVALS
from game.screens.help.illustrations import ChipStack, Figure, Placard
from game.screens.help.topics import HelpPage, HelpTopic

# From `tools/simulate.py company`.
_ROUNDS, _BETTER, _WORSE = 500_000, 18_623, 18_468
_CHANGE, _ERROR = 0.00018, 0.00083


def company() -> HelpPage:
    return HelpPage(
        tuple(HelpTopic(rival.name, rival.about, (Figure(rival.id),)) for rival in RIVALS.values()),
        (
            HelpTopic(
                "Take up to three seats",
                "Add a seat between rounds, and click a circle to put chips on it. Seats play from left to "
                "right, against one dealer’s hand.",
                (ChipStack((25,) * 3, "75"), ChipStack((10,) * 2, "20"), ChipStack((50,) * 4, "200")),
            ),
            HelpTopic(
                "Invite some company",
                "Company fills the empty chairs. Click a rival or a chair to choose who sits. Their chips "
                "are for show, and they see only what you see.",
                (Figure("plum"), Figure("melon"), Figure("lemon")),
            ),
            HelpTopic(
                "Their mistakes cost you nothing",
                "A bad move beside you is as likely to help as to harm. In a simulation your average moved "
                f"by {abs(_CHANGE):.2%} of your bet, where chance alone explains up to {2 * _ERROR:.2%}.",
                (
                    Placard(
                        f"In {_ROUNDS:,} rounds",
                        (f"A neighbour’s mistake helped in {_BETTER:,}", f"and did harm in {_WORSE:,}"),
                    ),
                ),
            ),
        ),
        ("A click on the felt, or any play key, hurries the rivals.",),
    )
