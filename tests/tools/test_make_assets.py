import importlib
import sys

import pytest


@pytest.mark.parametrize("part", ["cards", "sounds", "strategies", "sample_save", "animation"])
def test_asking_a_part_for_help_does_not_run_it(part, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [part, "--help"])
    with pytest.raises(SystemExit):
        importlib.import_module(f"generate.{part}").main()
    assert capsys.readouterr().out.startswith("usage:")
