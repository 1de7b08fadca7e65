"""Measure the house edge, Drill's speed, the Tour or the Exam's estimate, or kill a game that is saving."""

import sys

import bootstrap
from bootstrap.parts import run_part

if __name__ == "__main__":
    bootstrap.prepare()
    sys.exit(run_part("simulations", ("edge", "learner", "tour", "exam", "kills"), __doc__))
