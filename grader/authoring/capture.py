"""A session with the reference into a dialogue case."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from msgspec.structs import replace

from grader.authoring.reference import reference_files, refuse
from grader.errors import InputError
from grader.judge.endings import abnormal_ending
from grader.model import Case, Dialogue, Obstacle, Suite, Transcript
from grader.run.bench import Bench
from grader.run.sandboxes import choose_sandbox
from grader.run.site import Site
from grader.run.sources import choose_program
from grader.text import from_output


class Capture:
    """After each line the reference is run again from the start, just as the case will run it."""

    def __init__(self, bench: Bench, case: Case) -> None:
        self.bench = bench
        self.case = replace(case, ending_judged=True, memcheck=None)
        self.sends: tuple[str | None, ...] = ()
        self.transcript = self._run(())

    @property
    def waiting(self) -> bool:
        return self.transcript.ending == "waiting" and None not in self.sends

    @property
    def printed(self) -> str:
        return from_output(self.transcript.turns[-1])

    def type(self, line: str | None) -> None:
        """None ends the input. If this raises, the session is as it was."""
        transcript = self._run((*self.sends, line))
        if transcript.turns[:-1] != self.transcript.turns:
            raise InputError(
                "the reference prints something else each time. Use a `pattern` or a checker."
            )
        self.sends, self.transcript = (*self.sends, line), transcript

    def _run(self, sends: tuple[str | None, ...]) -> Transcript:
        case = replace(self.case, dialogue=Dialogue(sends, (None,) * (len(sends) + 1)))
        outcome = self.bench.run(case)
        if isinstance(outcome, Obstacle):
            refuse(outcome)
        if fault := abnormal_ending(case, outcome, self.bench.program.language, ""):
            raise InputError(f"the reference failed, so nothing was added. {fault.message}")
        if any("\udc80" <= character <= "\udcff" for character in from_output(outcome.turns[-1])):
            raise InputError(
                "the reference printed bytes that are not UTF-8. Use a checker for that."
            )
        return outcome

    def entry(self) -> dict[str, Any]:
        """The keys of the case. Blank turns are judged only at the end."""
        steps: list[dict[str, object]] = []
        for number, turn in enumerate(map(from_output, self.transcript.turns)):
            if self.case.comparison.blank_lines == "ignore":
                turn = turn.lstrip("\n") if "\n" in turn.strip("\n") else turn.strip("\n")
            steps += [{"expect": turn}] * bool(turn.strip() or number == len(self.sends))
            for line in self.sends[number : number + 1]:
                steps.append({"eof": True} if line is None else {"send": line})
        ending = {"ending": "ignore"} if self.transcript.ending == "waiting" else {}
        return {**ending, "dialogue": steps}


@contextmanager
def capturing(suite: Suite, case: Case) -> Iterator[Capture]:
    files = reference_files(suite)
    program = choose_program(files, case.program, suite)
    if isinstance(program, Obstacle):
        refuse(program)
    with closing(Bench(files, program, suite, Site(choose_sandbox("auto", suite)))) as bench:
        yield Capture(bench, case)
