"""Bad input may get any complaint."""

import re

from grader.checkers import Case, Transcript, Verdict, accept, lines, reject

USUAL = re.compile(r"\s*([\d ]+|Processing Pattern:|Output|Enter key rshift cshift)")


def complains(case: Case, transcript: Transcript) -> Verdict:
    remarks = [
        line
        for line in lines(transcript.output)
        if not USUAL.fullmatch(line) and line not in case.args and line.expandtabs().isprintable()
    ]
    if remarks or lines(transcript.error):
        return accept()
    return reject("The program should have complained about its input, but it did not.")
