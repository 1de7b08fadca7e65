"""The trophies, and the card backs and hats that they and the Tour's cherries unlock. Ids are in the save."""

from typing import NamedTuple


class Trophy(NamedTuple):
    id: str
    name: str
    about: str


FOR_SKILL = (
    Trophy("streak-25", "On a roll", "Make 25 right decisions in a row, without help."),
    Trophy("streak-100", "Unshakeable", "Make 100 right decisions in a row, without help."),
    Trophy(
        "perfect-shoe", "A perfect shoe", "Play whole shoes, 30 decisions in all, with no help or mistake."
    ),
    Trophy("hard-totals", "Hard as nails", "Master every hard total from 12 to 16."),
    Trophy("soft-doubles", "Soft touch", "Master every soft double."),
    Trophy("splits", "Clean break", "Master every split."),
    Trophy("lessons", "Top of the class", "Earn three stars in every lesson."),
    Trophy("exam", "Full marks", "Score 50 of 50 in the Exam."),
    Trophy("final", "Certified", "Pass the Final."),
    Trophy("rush", "Quick draw", "Score 5,000 in a Rush of sixty seconds."),
    Trophy("survival", "Nine lives", "Play 50 hands right in a Rush of three lives."),
    Trophy("today", "Step for step", "Finish Today’s Cup with no help or mistake, at the first try."),
    Trophy("room", "Own the room", "Earn all nine cherries in one room."),
    Trophy("tour", "Well travelled", "Finish the Tour."),
    Trophy("all-cherries", "The whole orchard", "Earn all 72 cherries."),
)
# From a fair shoe, in a round with no mistake.
FOR_RARE_HANDS = (
    Trophy("blackjack", "A natural", "Be dealt a blackjack."),
    Trophy("black-jack", "The black jack", "Be dealt the ace and jack of spades."),
    Trophy("five-cards", "A handful", "Win with five cards or more."),
    Trophy("six-card-21", "The long way round", "Make 21 with six cards or more."),
    Trophy("three-sevens", "Three sevens", "Make 21 with three sevens."),
    Trophy("twin-21", "Twin peaks", "Split aces, and make 21 on both."),
    Trophy("two-doubles", "Seeing double", "Double twice in one round."),
    Trophy("clean-sweep", "Clean sweep", "Split into three hands or more, and win them all."),
    Trophy("four-hands", "Four ways", "Split into four hands."),
)
TROPHIES = (*FOR_SKILL, *FOR_RARE_HANDS)


class Prize(NamedTuple):
    id: str
    name: str
    cherries: int = 0  # needed to unlock it
    trophies: int = 0

    @property
    def price(self) -> str:
        return f"{self.cherries} cherries" if self.cherries else f"{self.trophies} trophies"

    def is_unlocked(self, cherries: int, trophies: int) -> bool:
        return cherries >= self.cherries and trophies >= self.trophies


# The first of each is the one that everyone starts with.
CARD_BACKS = (
    Prize("cherry", "Cherry"),
    Prize("midnight", "Midnight", cherries=3),
    Prize("orchard", "Orchard", trophies=5),
    Prize("deco", "Deco", cherries=30),
    Prize("neon", "Neon", cherries=48),
    Prize("gold", "Gold leaf", trophies=18),
)
HATS = (
    Prize("none", "No hat"),
    Prize("visor", "Dealer’s visor", trophies=2),
    Prize("boater", "Boater", cherries=12),
    Prize("bowler", "Bowler", cherries=21),
    Prize("beret", "Beret", trophies=8),
    Prize("stetson", "Cowboy hat", cherries=39),
    Prize("mortarboard", "Mortarboard", trophies=12),
    Prize("crown", "Crown", cherries=72),
)
# By the setting that wears each, and its value.
PRIZES = {f"card_back:{back.id}": back for back in CARD_BACKS} | {f"hat:{hat.id}": hat for hat in HATS}
