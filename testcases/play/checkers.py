"""Bad input may get any complaint."""

import re

from grader.checkers import Case, Transcript, Verdict, accept, lines, reject

USUAL = re.compile(r"\s*([\d ]+|Processing Pattern:|Output|Enter key rshift cshift)")
GARBLED = re.compile("[\0-\x06]")


def complains(case: Case, transcript: Transcript) -> Verdict:
    printed = lines(transcript.output + "\n" + transcript.error)
    readable = [line for line in printed if not GARBLED.search(line)]
    if any(not USUAL.fullmatch(line) and line not in case.args for line in readable):
        return accept()
    return reject("The program should have complained about its input, but it did not.")
