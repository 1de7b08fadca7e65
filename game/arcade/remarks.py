"""What the Coach notices in a run. It goes by the score so far, never by the cards of an open decision."""

from typing import NamedTuple

from game.arcade.course import Standing
from game.arcade.run import Run
from game.arcade.scoring import COMBO_STEP, POINTS, multiplier_after
from game.arcade.survival import HIDDEN_FROM_LEVEL, LIVES, Survival, level
from game.rules.view import Phase


class Remark(NamedTuple):
    title: str
    text: str = ""


# None of these names a move, or urges boldness or care.
_ASKING = (
    "Your move",
    "What do you say?",
    "Over to you",
    "How about this one?",
    "Here is the next",
    "Your call",
    "And this one?",
    "New cards",
    "What will it be?",
    "I’m saying nothing",
    "All yours",
)
_AFTER_A_MISS = (
    Remark("A fresh hand", "That last one is behind you."),
    Remark("Shake it off", "A new combo can start here."),
    Remark("Clean slate", "Everyone misses one now and then."),
)
_YES = ("Right", "Good", "Yes")
_WELL_DONE = (
    "Just as the chart has it.",
    "You knew that one.",
    "Nicely judged.",
    "My choice too.",
    "That is how it’s done.",
    "No fooling you.",
    "Straight from the book.",
)
_TRICKY = (
    "That was a tricky one, so it scores more.",
    "That was easy to get wrong, and you didn’t.",
    "That one took some knowing.",
)
_HARDEST = (
    "That was as hard as they come. Top points!",
    "The second-best move was a whisker behind.",
    "That was one of the chart’s finest margins.",
)
_BACK = ("Straight back on track.", "That is the way to answer a miss.", "And the combo starts again.")
_TIMES = {2: "double", 3: "triple", 4: "four times", 5: "five times"}
_LONG_COMBO = 10


def at_the_deal(run: Run) -> Remark:
    """Before the first move of a scored round."""
    if not run.marks:
        sums = " There are no totals, so add up the cards." if run.hides_totals else ""
        return Remark("It’s up to you now", f"A right move scores, win or lose.{sums}")
    place = len(run.rounds) - 1
    last = run.marks_in(place - 1)
    if milestone := _milestone(run, sum(mark.view.phase is not Phase.INSURANCE for mark in last)):
        return milestone
    if not all(mark.right for mark in last):
        if isinstance(run.course, Survival) and len(run.misses) == LIVES - 1:
            return Remark("One life left", "It can still take you a long way.")
        return _AFTER_A_MISS[len(run.misses) % len(_AFTER_A_MISS)]
    rising = multiplier_after(run.combo + 1) > run.multiplier
    return Remark(
        _ASKING[place % len(_ASKING)], "Get this right, and the multiplier rises." if rising else ""
    )


def _milestone(run: Run, last_rounds_plays: int) -> Remark | None:
    now, progress = run.standing_at_deal, run.course.progress
    before = Standing(now.rounds - 1, now.plays - last_rounds_plays, now.misses)
    if isinstance(run.course, Survival):
        if level(now) == level(before):
            return None
        if level(now) == HIDDEN_FROM_LEVEL:
            return Remark("No more totals", "From here on, add up the cards yourself.")
        return Remark("A new level", "And not a life lost." if not now.misses else "")
    if progress(now._replace(plays=now.plays + 1)) == 1:
        return Remark(
            "The last hand", "Get it right for a perfect run." if run.right == run.decisions else ""
        )
    if progress(before) < 0.5 <= progress(now):
        return Remark(
            "Half way", "Plenty of points are still to come." if now.misses else "And not one miss."
        )
    return None


def yes(run: Run) -> str:
    """One word for the latest move, which was right."""
    return _YES[(len(run.marks) - 1) % len(_YES)]


def noticed(run: Run) -> str:
    """What stands out about the latest move, which was right. It is empty if nothing does."""
    turn, before = len(run.marks), multiplier_after(run.combo - 1)
    if run.multiplier > before:
        streak = f"{'Another four' if run.combo > COMBO_STEP else 'Four'} in a row!"
        return f"{streak} Your points now count {_TIMES[run.multiplier]}."
    if run.combo == 1 and run.misses:
        return _BACK[len(run.misses) % len(_BACK)]
    if run.combo % _LONG_COMBO == 0:
        return "Another ten without a miss!" if run.combo > _LONG_COMBO else "That makes ten in a row!"
    lines = {POINTS[-1]: _HARDEST, POINTS[-2]: _TRICKY}.get(run.marks[-1].points // before)
    return lines[turn % len(lines)] if lines else ""


def well_done(run: Run) -> str:
    return _WELL_DONE[len(run.marks) % len(_WELL_DONE)]
