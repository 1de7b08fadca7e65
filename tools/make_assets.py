"""Write the generated files in assets/, or the sample save. Tests fail if any is stale."""

import sys

import bootstrap
from bootstrap.parts import run_part

if __name__ == "__main__":
    bootstrap.prepare()
    sys.exit(run_part("generate", ("cards", "sounds", "strategies", "sample_save"), __doc__))
