"""Measure the house edge, a neighbour's mistakes, Drill, matches or the Exam, or kill a saving game."""

import sys

import bootstrap
from bootstrap.parts import run_part

if __name__ == "__main__":
    bootstrap.prepare()
    sys.exit(run_part("simulations", ("edge", "company", "learner", "matches", "exam", "kills"), __doc__))
