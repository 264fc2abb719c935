"""Most puzzles have several right answers, so an answer is played out, not compared."""

import re

from grader.checkers import Case, Transcript, Verdict, accept, integer, lines, reject, words

from .board import EVERY_CELL, SHAPES, ones, placed, rows_of

NO_SOLUTION = "No solution."
PLAIN_ANSWER = re.compile(r"\s*(\S\s+-?\d+\s+-?\d+|\d+|No solution\.?)", re.IGNORECASE)
GARBLED = re.compile("[\0-\x06]")


def solves(case: Case, transcript: Transcript) -> Verdict:
    answer = lines(transcript.output)
    if lines(case.answer) == [NO_SOLUTION]:
        if answer == [NO_SOLUTION]:
            return accept()
        return reject(f"This puzzle cannot be solved, so the only line should be `{NO_SOLUTION}`")
    if answer == [NO_SOLUTION]:
        return reject(f"The program printed `{NO_SOLUTION}`, but this puzzle can be solved.")
    grid, unplaced = ones(list(case.args)), words(case.input)
    for line in answer:
        key, row, column = words(line, 3)
        if key not in SHAPES or key not in unplaced:
            return reject(
                f"`{line[:40]}` places a shape that was not given, or places it too often."
            )
        unplaced.remove(key)
        cells = placed(key, integer(row), integer(column))
        if not cells <= EVERY_CELL:
            return reject(f"`{line[:40]}` puts the shape off the grid.")
        grid ^= cells
    if unplaced:
        return reject(
            f"Every shape must be placed, but the answer leaves out `{' '.join(unplaced)}`."
        )
    if grid != EVERY_CELL:
        return reject(f"These moves end in `{' '.join(rows_of(grid))}`, not in all ones.")
    return accept()


def complains(case: Case, transcript: Transcript) -> Verdict:
    """Any words on either stream will do, as long as they are not just an answer."""
    printed = lines(transcript.output + "\n" + transcript.error)
    if any(not GARBLED.search(line) and not PLAIN_ANSWER.fullmatch(line) for line in printed):
        return accept()
    did = "gave an answer" if printed else "printed nothing"
    return reject(f"The program should have complained about its input, but it {did}.")
