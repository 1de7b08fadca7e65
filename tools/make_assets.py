"""Write the generated files in assets/, the sample save or the README's animation."""

import sys

import bootstrap
from bootstrap.parts import run_part

if __name__ == "__main__":
    bootstrap.prepare("dev")
    sys.exit(run_part("generate", ("cards", "sounds", "strategies", "sample_save", "animation"), __doc__))
