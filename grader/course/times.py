"""Dates and durations as people write them. What could mean two things is refused."""

import re
from datetime import datetime, timedelta, timezone, tzinfo

from dateutil import parser

from grader.text import quoted

_UNITS = {"d": "days", "h": "hours", "m": "minutes", "s": "seconds"}
_CURE = "Write it like 2031-03-04 23:59."


class TimeError(Exception):
    """The caller adds the file and line."""


def parse_duration(text: str) -> timedelta | None:
    found = re.fullmatch(
        r"\+?(\d{1,4}(?:\.\d+)?) ?(d|days?|h|hours?|m|min|mins|minutes?|s|seconds?)",
        text.strip().lower(),
    )
    return timedelta(**{_UNITS[found[2][0]]: float(found[1])}) if found else None


def parse_time(text: str, zone: tzinfo, *, end_of_minute: bool = False) -> datetime:
    """A time with no zone of its own is in `zone`."""
    # dateutil reads UTC+2 as two hours west.
    tidy = re.sub(r"(UTC|GMT)\s*(?=[-+])", "", " ".join(text.split()))
    if not re.search(r"\d:\d\d|\d ?[ap]\.?m\b", tidy, re.IGNORECASE):
        raise TimeError(f"{quoted(text)} has no time of day. {_CURE}")
    named: list[str] = []

    def zone_for(name: str | None, offset: int | None) -> tzinfo:
        named.extend([name] if name and offset is None else [])
        return zone if offset is None else timezone(timedelta(seconds=offset))

    year_first = bool(re.match(r"\d{4}\D", tidy))
    second = 59 if end_of_minute else 0
    try:
        # Two sets of defaults expose a missing part; two orders expose 03/04.
        readings = {
            parser.parse(
                tidy, default=default, dayfirst=day_first and not year_first, tzinfos=zone_for
            )
            for default, day_first in (
                (datetime(2000, 1, 1, second=second), False),
                (datetime(2004, 3, 3, second=second), True),
            )
        }
    except (ValueError, OverflowError, ArithmeticError):
        raise TimeError(f"{quoted(text)} is not a date and time. {_CURE}") from None
    time = readings.pop()
    if readings or not re.search(r"\d{4}", tidy) or not 1970 < time.year < 3000:
        raise TimeError(f"{quoted(text)} could mean more than one date. {_CURE}")
    if named and named[0] != time.tzname():
        raise TimeError(f"{quoted(text)} names another time zone. Give its offset, such as -05:00.")
    return time.astimezone(zone)


def days_late(submitted: datetime, deadline: datetime, grace: timedelta) -> int:
    """Days begun since the deadline. A change of the clocks never adds one."""
    local = submitted.astimezone(deadline.tzinfo)
    elapsed = submitted.astimezone(timezone.utc) - deadline.astimezone(timezone.utc)
    on_the_clock = local.replace(tzinfo=None) - deadline.replace(tzinfo=None)
    if elapsed <= grace:
        return 0
    return max(1, -(-(min(elapsed, on_the_clock) - grace) // timedelta(days=1)))
