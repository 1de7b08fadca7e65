"""Write the rooms' strategies and outcomes, and what each setting does. Run it after changing a rule."""

import argparse
import json
from dataclasses import replace

from game.asset_files import ASSETS
from game.coach.chart import CELLS
from game.coach.strategy import (
    EFFECTS_FILE,
    OUTCOMES_FILE,
    asset_name,
    derive,
    derive_outcomes,
    edge_in_play,
    remember,
    strategy_for,
    to_json,
)
from game.rules.house_rules import CHERRY, CHOICES
from game.rules.rooms import ROOMS


def rule_effects() -> str:
    usual, lines = strategy_for(CHERRY), []
    for name, values in CHOICES.items():
        for value in values:
            if (rules := replace(CHERRY, **{name: value})) != CHERRY:  # type: ignore[arg-type]
                found = strategy_for(rules)
                cells = [cell.key for cell in CELLS if found.chart[cell] is not usual.chart[cell]]
                effect = {"edge": round(edge_in_play(rules) - edge_in_play(CHERRY), 5), "cells": cells}
                lines.append(f'"{rules.key}": {json.dumps(effect)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def outcomes() -> str:
    lines = (
        f'"{room.id}": {json.dumps(list(derive_outcomes(room.rules).chances.items()))}' for room in ROOMS
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def files() -> dict[str, str]:
    # Remembered first, so that the rest is worked out from these and not from the files that they replace.
    derived = {room.rules: derive(room.rules) for room in ROOMS}
    for found in derived.values():
        remember(found)
    rooms = {asset_name(rules): to_json(found) for rules, found in derived.items()}
    return rooms | {EFFECTS_FILE: rule_effects(), OUTCOMES_FILE: outcomes()}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, text in files().items():
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {ASSETS / name}")
