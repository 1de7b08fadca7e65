"""Write the generated files in assets/. Tests fail if any is stale."""

import sys

import bootstrap
from bootstrap.parts import run_part

if __name__ == "__main__":
    bootstrap.prepare()
    sys.exit(run_part("generate", ("cards", "sounds", "strategies"), __doc__))
