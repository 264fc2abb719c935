"""`pytest SUITE_DIR --submission PATH`: one test for each case."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from grader.batch.single import check_path
from grader.cli.console import harmless_in_ci
from grader.errors import InputError, MachineError
from grader.model import Case, CaseResult, Suite, Verdict
from grader.report.terminal import plain_details
from grader.report.views import for_students
from grader.suite.load import load, select


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "SuiteFile | None":
    named = parent.session.isinitpath(file_path) and file_path.suffix in (".yaml", ".yml")
    if named or file_path.name in ("suite.yaml", "suite.yml"):
        return SuiteFile.from_parent(parent, path=file_path)
    return None


class SuiteFile(pytest.File):
    suite: Suite

    def collect(self) -> Iterator["CaseItem"]:
        try:
            self.suite = load(self.path)
        except InputError as error:
            raise self.CollectError(str(error)) from None
        for case in self.suite.cases:
            name = f"hidden/case {case.number}" if case.hidden else case.id
            yield CaseItem.from_parent(self, name=name, case=case, file=self)

    @cached_property
    def results(self) -> dict[int, CaseResult]:
        """The cases that `-k` left, all from one build."""
        items = [item for item in self.session.items if isinstance(item, CaseItem)]
        suite = select(self.suite, tuple(item.case.id for item in items if item.file is self))
        try:
            result = check_path(suite, self.config.getoption("submission"))
        except (InputError, MachineError) as error:
            pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)
        return {case.number: case for case in for_students(result).cases}


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, file: SuiteFile, **others: Any) -> None:
        super().__init__(**others)
        self.case = case
        self.file = file

    def setup(self) -> None:
        """A failure here is reported as an error, which is what our own faults are."""
        if (result := self.file.results[self.case.number]).unjudged:
            pytest.fail(harmless_in_ci(result.message), pytrace=False)

    def runtest(self) -> None:
        result = self.file.results[self.case.number]
        if result.failed and result.max_points:
            pytest.fail(harmless_in_ci(plain_details(result)), pytrace=False)
        if result.verdict is not Verdict.PASS:
            pytest.skip(harmless_in_ci(result.message))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
