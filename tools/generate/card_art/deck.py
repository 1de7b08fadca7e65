"""Every picture, by its path under assets/."""

from generate.card_art.aces import ace
from generate.card_art.backs import cherry_back, cut_card, icon
from generate.card_art.cherries import cherries
from generate.card_art.courts import court
from generate.card_art.indices import GLYPHS, indices
from generate.card_art.number_cards import number_card
from generate.card_art.prize_backs import deco, gold_leaf, midnight, neon, orchard
from generate.card_art.stock import card
from generate.card_art.suits import Suit
from generate.card_art.svg import document

_BACKS = {
    "cherry": cherry_back,
    "midnight": midnight,
    "orchard": orchard,
    "deco": deco,
    "neon": neon,
    "gold": gold_leaf,
}


def _picture(rank: str, suit: Suit) -> str:
    if rank == "A":
        return ace(suit)
    return court(rank, suit) if rank in "JQK" else number_card(rank, suit)


def drawings() -> dict[str, str]:
    faces = {
        f"cards/{rank}{suit.value}.svg": card(_picture(rank, suit), indices(rank, suit))
        for suit in Suit
        for rank in GLYPHS
    }
    return faces | {
        **{f"cards/back-{id}.svg": back() for id, back in _BACKS.items()},
        "cards/cut.svg": cut_card(),
        "cherries.svg": document(100, 100, cherries()),
        "icon.svg": icon(),
    }
