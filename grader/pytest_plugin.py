"""Every pytest run loads this file, so it does no more than offer `--submission`."""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("grader").addoption(
        "--submission", metavar="PATH", type=Path, help="grade this with the suites that are named"
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("submission"):
        config.pluginmanager.import_plugin("grader.cli.pytest_cases")
