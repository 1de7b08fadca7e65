"""What the player is asked about the save: at the start, and on quitting."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.context import Context, Place
from game.formatting import write_date_and_time
from game.records.backups import later_state, read_contents
from game.records.storage.copies import note_rescue
from game.records.storage.faults import FAULTS, AlreadyOpen, cause_of
from game.records.storage.places import rescue_places
from game.screens.backups.wording import in_brief
from game.ui.commands import Command
from game.ui.dialog import Dialog, DialogButton
from game.ui.widgets import Tone

_MOST_PLACES = 3


def ask_at_start(context: Context, reopened: Callable[[], object]) -> None:
    """Ask about the save if need be. `reopened` shows the game afresh once it has opened after all."""
    if context.session.worth_retrying:
        _ask_to_retry(context, reopened, "Your save cannot be opened just now")
    else:
        _ask_which_state(context)


def _ask_to_retry(context: Context, reopened: Callable[[], object], title: str) -> None:
    session, stack = context.session, context.stack

    def retry() -> None:
        try:
            session.open_save()
        except AlreadyOpen:
            session.save.trouble = "it is open in another Blackjack window"
        stack.pop()
        if session.worth_retrying:
            _ask_to_retry(context, reopened, "Your save still cannot be opened")
        else:
            session.warm_up()
            reopened()

    text = (
        f"The cause: {session.save.trouble}.\nYour saved game is safe. Until it opens, nothing new is saved."
    )
    answers = DialogButton("Try again", retry, tone=Tone.CHERRY), DialogButton("Play unsaved", stack.pop)
    stack.push(Dialog(title, text, answers))


def _ask_which_state(context: Context) -> None:
    session = context.session
    if (found := later_state(session.save)) is None:
        return
    backup, later = found

    def take() -> None:
        session.restore(backup.file)
        context.go_to(Place.TABLE)

    def decline() -> None:
        session.decline_later_state()
        context.stack.pop()

    text = (
        f"The save has {in_brief(session.save.read(read_contents))}.\n"
        f"A copy from {write_date_and_time(backup.kept)} has {in_brief(later)}.\n"
        "Whichever you leave is kept in Backups."
    )
    answers = (
        DialogButton("Play the later one", take, tone=Tone.CHERRY),
        DialogButton("Keep the save", decline),
    )
    context.stack.push(Dialog("There is a later copy of your game", text, answers))


class QuitQuestion(Dialog):
    """One step of asking what is to become of play that is not saved."""


def ask_before_quitting(context: Context, leave: Callable[[], object]) -> None:
    stack = context.stack
    text = f"Your latest play is not saved: {context.session.save.trouble}.\nQuitting now loses it."
    elsewhere = partial(_ask_where, context, leave, "Choose a place for a copy of the whole game.")
    answers = (
        DialogButton("Save elsewhere", elsewhere, tone=Tone.CHERRY),
        DialogButton("Keep playing", stack.pop, (Command.BACK,)),
        DialogButton("Quit anyway", leave),
    )
    stack.push(QuitQuestion("Quit without saving?", text, answers))


def _ask_where(context: Context, leave: Callable[[], object], news: str) -> None:
    stack, save = context.stack, context.session.save

    def save_in(name: str, folder: Path) -> None:
        try:
            file = save.back_up(folder)
        except FAULTS as error:
            _ask_where(context, leave, f"It could not be saved in {name}: {cause_of(error)}.")
            return
        if save.folder and note_rescue(save.folder, file):
            text = f"The copy is at {file}\nOnce the game can save again, you will find it in Backups."
        else:
            text = f"The copy is at {file}\nTo go on with it, move it to {save.folder} and open Backups."
        answers = DialogButton("Quit", leave, tone=Tone.CHERRY), DialogButton("Keep playing", stack.pop)
        stack.replace(QuitQuestion("Your game is saved", text, answers))

    def back() -> None:
        stack.pop()
        ask_before_quitting(context, leave)

    places = list(rescue_places().items())[:_MOST_PLACES]
    answers = [DialogButton(name, partial(save_in, name, folder)) for name, folder in places]
    text = f"{news}\nTo use another drive, plug it in, go back, and choose Save elsewhere again."
    stack.replace(
        QuitQuestion("Save it where?", text, [*answers, DialogButton("Back", back, (Command.BACK,))])
    )
