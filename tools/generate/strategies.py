"""Write the rooms' strategies, and what each setting does by itself. Run it after changing a rule."""

import argparse
import json
from dataclasses import replace

from game.asset_files import ASSETS
from game.coach.chart import CELLS
from game.coach.strategy import EFFECTS_FILE, asset_name, derive, to_json
from game.rules.house_rules import CHERRY, CHOICES
from game.rules.rooms import ROOMS


def rule_effects() -> str:
    usual, lines = derive(CHERRY), []
    for name, values in CHOICES.items():
        for value in values:
            if (rules := replace(CHERRY, **{name: value})) != CHERRY:  # type: ignore[arg-type]
                found = derive(rules)
                cells = [cell.key for cell in CELLS if found.chart[cell] is not usual.chart[cell]]
                effect = {"edge": round(found.edge - usual.edge, 7), "cells": cells}
                lines.append(f'"{rules.key}": {json.dumps(effect)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def files() -> dict[str, str]:
    rooms = {asset_name(room.rules): to_json(derive(room.rules)) for room in ROOMS}
    return rooms | {EFFECTS_FILE: rule_effects()}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, text in files().items():
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {ASSETS / name}")
