"""random_test: print random legal moves."""

import argparse
import random
from typing import NoReturn

from reference.console import BadInput, console_program
from reference.shapes import SHAPES, legal_moves


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def main() -> None:
    with console_program("random_test"):
        parser = OneLineParser(prog="random_test", description="Print random legal moves.")
        parser.add_argument("--seed", type=int, help="the same seed gives the same moves")
        parser.add_argument("--count", type=int, default=5, help="how many (default: 5)")
        options = parser.parse_args()
        if options.count < 0:
            raise BadInput("--count cannot be negative")
        chance = random.Random(options.seed)
        for _ in range(options.count):
            print(chance.choice(legal_moves(chance.choice(list(SHAPES)))))


if __name__ == "__main__":
    main()
