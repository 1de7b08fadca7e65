"""Measure the house edge, a neighbour's mistakes, Drill, the Tour or the Exam, or kill a saving game."""

import sys

import bootstrap
from bootstrap.parts import run_part

if __name__ == "__main__":
    bootstrap.prepare()
    sys.exit(run_part("simulations", ("edge", "company", "learner", "tour", "exam", "kills"), __doc__))
