"""`python -m cwkit.testing NAME` checks an installed solver."""

import argparse
import sys

from cwkit.errors import CwkitError
from cwkit.testing import check_solver

parser = argparse.ArgumentParser("python -m cwkit.testing", description="Check a solver.")
parser.add_argument("solver", help="its name, as `cwkit plugins` lists it")
parser.add_argument("--seed", type=int, default=0, help="picks the random problems")
parser.add_argument("--problems", type=int, default=25, help="how many random problems to try")
args = parser.parse_args()
try:
    check_solver(args.solver, seed=args.seed, problems=args.problems)
except (AssertionError, CwkitError) as error:
    sys.exit(str(error))
print(f'the solver "{args.solver}" conforms')
