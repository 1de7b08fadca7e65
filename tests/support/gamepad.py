"""Finds the way to a control with a gamepad."""

from collections import deque
from types import SimpleNamespace

from game.ui.commands import DIRECTIONS, Command
from game.ui.gamepad import BUTTONS
from game.ui.input import _arrow, _tab, control_for


def _moved(controls, focused, button):
    focus, [command] = SimpleNamespace(focus=focused and focused.id), BUTTONS[button]
    if command not in DIRECTIONS:
        _tab(focus, controls, focused, 1 if command is Command.NEXT_CONTROL else -1)
    elif not (focused and focused.nudge and DIRECTIONS[command][0]):
        _arrow(focus, controls, focused, *DIRECTIONS[command])
    return focus.focus


def ways(player, buttons=("RS right", "Up", "Down", "Left", "Right")):
    """The presses that bring the focus to each control, by its id."""
    controls = list(player.controls.values())
    by_id, found = {control.id: control for control in controls}, {player.scene.focus: ()}
    waiting = deque(found)
    while waiting:
        here = waiting.popleft()
        for button in buttons:
            if (there := _moved(controls, by_id.get(here), button)) not in found:
                found[there] = (*found[here], button)
                waiting.append(there)
    return found


def out_of_reach(player):
    controls, reached = list(player.controls.values()), set(ways(player))
    reached |= {control.id for meanings in BUTTONS.values() if (control := control_for(controls, meanings))}
    return [control.id for control in controls if control.id not in reached and not control.why_not]


def work(player, name):
    """Move the focus to a control with the D-pad, and press A."""
    wanted = player.controls[name].id
    player.pad(*ways(player, ("Up", "Down", "Left", "Right"))[wanted])
    assert player.scene.focus == wanted
    player.pad("A")
