"""Calls a suite's checker."""

import re
from pathlib import Path

from grader import checkers
from grader.deadline import TookTooLong, cpu_bound
from grader.functions import describe_failure, load_function
from grader.judge.finding import PASS, Finding
from grader.model import Case, Transcript, Verdict
from grader.text import from_output, one_line

CHECKER_SECONDS = 20


def ask_checker(folder: Path, case: Case, transcript: Transcript) -> Finding:
    try:
        with cpu_bound(CHECKER_SECONDS):
            verdict = load_function(folder, case.checker)(
                _public_case(case), _public(transcript, case)
            )
    except checkers.WrongOutput as rejection:
        verdict = checkers.reject(str(rejection))
    except TookTooLong:
        return _bug(case, f"did not finish in {CHECKER_SECONDS} s")
    except (Exception, SystemExit) as error:
        return _bug(case, f"failed: {describe_failure(error, folder)}")
    if not isinstance(verdict, checkers.Verdict):
        return _bug(case, f"returned {type(verdict).__name__}, not accept() or reject(reason)")
    if verdict.passed:
        return PASS
    reason = one_line(str(verdict.reason)[:500]) or "The checker rejected the output."
    return Finding(Verdict.WRONG_OUTPUT, reason, re.sub(r"`.*?`|\d+", "", reason))


def _bug(case: Case, what: str) -> Finding:
    return Finding(Verdict.GRADER_ERROR, one_line(f"The checker {case.checker} {what}"[:500]) + ".")


def _text(data: bytes) -> str:
    return from_output(data).replace("\r\n", "\n")


def _public_case(case: Case) -> checkers.Case:
    sends = case.dialogue.sends if case.dialogue else ()
    typed = "".join(line.removesuffix("\n") + "\n" for line in sends if line is not None)
    return checkers.Case(
        id=case.id,
        args=case.args,
        input=case.input or typed,
        files={name: _text(data) for name, data in case.files.items()},
        values=dict(case.values),
        answer=(case.answer and case.answer.text) or "",
    )


def _public(transcript: Transcript, case: Case) -> checkers.Transcript:
    turns = tuple(map(_text, transcript.turns))
    return checkers.Transcript(
        output="".join(turns),
        error=_text(transcript.error),
        turns=turns,
        exit=transcript.status if transcript.ending == "exited" else None,
        files={name: _text(transcript.files[name] or b"") for name in case.writes},
    )
