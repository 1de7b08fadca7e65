"""Naming a table keeps it. Records go by a table's rules, so one set of rules has one name."""

from collections.abc import Callable
from functools import partial

from game.context import Context
from game.records.names import LONGEST_NAME, default_name, why_not_name
from game.rules.house_rules import Rules
from game.rules.rooms import ROOMS
from game.ui.commands import Command
from game.ui.dialog import DialogButton, OverlayDialog
from game.ui.text_dialog import TextDialog


def _keep(context: Context, names: dict[Rules, str]) -> None:
    context.change(tables=tuple((rules.key, name) for rules, name in names.items()))


def ask_for_a_name(context: Context, rules: Rules, then: Callable[[], object] = lambda: None) -> None:
    names = context.session.settings.table_names
    taken = [*(name for other, name in names.items() if other != rules), *(room.name for room in ROOMS)]

    def take(name: str) -> None:
        _keep(context, names | {rules: name})
        context.stack.top.catch_up()
        then()

    suggestion, why_not = names.get(rules) or default_name("Table", taken), partial(why_not_name, taken=taken)
    context.stack.push(TextDialog(context.stack, "Name this table", suggestion, LONGEST_NAME, why_not, take))


def ask_to_forget(context: Context, rules: Rules) -> None:
    names, stack = context.session.settings.table_names, context.stack

    def forget() -> None:
        _keep(context, {other: name for other, name in names.items() if other != rules})
        stack.pop()

    text = (
        f"{names[rules]} leaves this list. "
        "Its rounds and scores stay, and are there if you set the same rules again."
    )
    answers = DialogButton("Keep it", stack.pop, (Command.BACK,)), DialogButton("Forget it", forget)
    stack.push(OverlayDialog("Forget this table?", text, answers))
