"""A Result as JSON."""

import msgspec
from msgspec.structs import replace

from grader.model import Result


def to_json(result: Result) -> bytes:
    # Without timings, equal grades are equal files.
    timeless = replace(result, cases=tuple(replace(case, seconds=0) for case in result.cases))
    return msgspec.json.encode(timeless) + b"\n"
