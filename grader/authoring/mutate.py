"""`verify --mutate`: small faults in the reference that no case catches."""

import re
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from msgspec.structs import replace
from tree_sitter import Node

from grader import syntax
from grader.authoring.reference import reference_files, refuse
from grader.batch.grading import cores
from grader.batch.pool import map_in_workers
from grader.errors import InputError
from grader.judge.rules.source import parse_program
from grader.judge.transcripts import judge_transcript
from grader.model import Case, Files, Obstacle, Program, Suite, Verdict
from grader.run.bench import Bench
from grader.run.build import Built
from grader.run.site import Site
from grader.run.sources import choose_program

_FROM = "<  <= >  >= == != + - * / // % ^ | & += -= *= /= ^= << >> && || and or  ++ --"
_INTO = "<= <  >= >  != == - + + * *  * | & | -= += += *= |= >> << || && or  and -- ++"
_SWAPS = dict(zip(_FROM.split(), _INTO.split(), strict=True))
_OPERATIONS = (
    "binary_expression",
    "binary_operator",
    "boolean_operator",
    "comparison_operator",
    "assignment_expression",
    "augmented_assignment",
    "update_expression",
)
_TRUTHS = {"true": "false", "false": "true", "True": "False", "False": "True"}
_NUMBERS = (
    "number_literal",
    "integer",
    "float",
    "decimal_integer_literal",
    "decimal_floating_point_literal",
)


class Mutant(NamedTuple):
    file: str
    line: int
    start: int
    old: str
    new: str


def _changes(node: Node) -> Iterator[tuple[Node, str]]:
    if node.type in _OPERATIONS:
        for child in node.children:
            # Swapping the << of `cout << x` would only give something that does not build.
            if child.type in _SWAPS and not re.search(
                r"^(std::)?c(out|in|err)\b", syntax.text(node)
            ):
                yield child, _SWAPS[child.type]
        return
    written = syntax.text(node)
    if written in _TRUTHS and node.type in ("true", "false"):
        yield node, _TRUTHS[written]
    elif number := re.fullmatch(r"(-?)(0|[1-9]\d*)(\.\d*)?", written):
        yield node, f"{number[1]}{int(number[2]) + 1}{number[3] or ''}"
    elif re.fullmatch(r"0\w*\d|\d+", written):
        yield node, written[:-1] + str(int(written[-1]) ^ 1)


def mutants_of(files: Files, program: Program, suite: Suite) -> Iterator[Mutant]:
    kinds = (*_OPERATIONS, *_NUMBERS, "true", "false", "string_content", "string_fragment")
    for source in parse_program(files, program, suite.overlay):
        annotations = [n.byte_range for n in syntax.find(source.root, "type")]
        for node in syntax.find(source.root, *kinds):
            if not any(start <= node.start_byte < end for start, end in annotations):
                for place, new in _changes(node):
                    line = place.start_point[0] + 1
                    yield Mutant(source.name, line, place.start_byte, syntax.text(place), new)


class Trial:
    """Tries mutants of one program. Cases that have caught one go first, as the likeliest to."""

    def __init__(self, suite: Suite, names: tuple[str, ...], site: Site) -> None:
        self.suite, self.site, self.files = suite, site, reference_files(suite)
        program = choose_program(self.files, names, suite)
        if isinstance(program, Obstacle):
            refuse(program)
        if program.language.name not in syntax.GRAMMARS:
            raise InputError(f"{suite.path}: --mutate knows C, C++, Python and Java only.")
        with closing(Bench(self.files, program, suite, site)) as bench:
            built = bench.built()
        self.program = built.program if isinstance(built, Built) else refuse(built)
        self.cases = [
            replace(c, memcheck=None) for c in suite.cases if c.program == names and not c.rule
        ]
        self.mutants = list(mutants_of(self.files, self.program, suite))

    def outcomes(self) -> Iterator[tuple[Mutant, bool | None]]:
        """Each mutant, and whether it was caught; None if it does not build."""
        return map_in_workers(self._try, self.mutants, cores(), lambda mutant: (mutant, None))

    def source_line(self, mutant: Mutant) -> str:
        return (
            self.files[mutant.file].split(b"\n")[mutant.line - 1].decode(errors="replace").strip()
        )

    def _try(self, mutant: Mutant) -> tuple[Mutant, bool | None]:
        source = self.files[mutant.file]
        changed = (
            source[: mutant.start] + mutant.new.encode() + source[mutant.start + len(mutant.old) :]
        )
        with closing(
            Bench(self.files | {mutant.file: changed}, self.program, self.suite, self.site)
        ) as bench:
            if isinstance(bench.built(), Obstacle):
                return mutant, None
            for case in self.cases:
                if self._catches(bench, case):
                    self.cases.remove(case)
                    self.cases.insert(0, case)
                    return mutant, True
        return mutant, False

    def _catches(self, bench: Bench, case: Case) -> bool:
        outcome = bench.run(case)
        if isinstance(outcome, Obstacle):
            return True
        finding = judge_transcript(case, outcome, self.program.language, self.suite.folder)
        return finding.verdict is not Verdict.PASS
