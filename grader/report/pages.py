"""The static pages: one for staff, and one to hand back to each student."""

import re
import shlex
import statistics
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from grader.model import Ledger, Result, Standing, Suite
from grader.report import evidence, maps, overview, terminal, views
from grader.report.summary import Summary
from grader.text import count, points


def _with_code(sentence: str) -> Markup:
    return Markup(re.sub(r"`([^`]*)`", r"<code>\1</code>", str(escape(sentence))))


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "points": points,
        "counted": count,
        "with_code": _with_code,
        "visible": evidence.visible,
        "label": terminal.label,
        "feedback_link": lambda submission_id: f"feedback/{quote(submission_id, safe='')}.html",
    }
    return environment


def feedback_page(result: Result, standing: Standing, suite_name: str) -> str:
    result = views.for_students(result)
    command = ["grader", "check", suite_name, "."]
    return (
        _templates()
        .get_template("feedback.html")
        .render(
            result=result,
            standing=standing,
            groups=views.group_scores(result),
            failures=views.failures(result),
            maps=maps.maps(result),
            hidden=[case for case in result.cases if case.hidden],
            rerun=lambda case: shlex.join(terminal.rerun_words(case, command)),
        )
    )


def index_page(suite: Suite, ledger: Ledger, summaries: Sequence[Summary]) -> str:
    scores = [summary.score for summary in summaries if summary.score is not None]
    rates = overview.case_rates(suite, summaries)
    return (
        _templates()
        .get_template("index.html")
        .render(
            ledger=ledger,
            groups_of={summary.id: summary.groups for summary in summaries},
            summaries=summaries,
            scores=scores,
            max_score=ledger.max_score,
            median=statistics.median(scores or [0]),
            mean=statistics.fmean(scores or [0]),
            distribution=overview.distribution(scores, ledger.max_score),
            attention=[student for student in ledger.students if student.attention],
            clusters=overview.clusters(summaries),
            rates=rates,
            suspects=[rate for rate in rates if rate.suspect],
        )
    )
