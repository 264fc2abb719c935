"""The last step of any run: stop the program, and say how it ended."""

import time
from typing import Literal

from msgspec.structs import replace

from grader.model import Limit, Transcript
from grader.run.box import Exit
from grader.run.meter import Meter

Reason = Literal["ended", "waiting", "stopped"] | Limit
"""Why the grader stopped watching."""

_KEPT_OF_A_FLOOD = 16 << 10


def conclude(printed: Transcript, reason: Reason, end: Exit, meter: Meter) -> Transcript:
    """`printed` holds the output; this fills in the rest."""
    transcript = replace(printed, seconds=round(time.monotonic() - meter.started, 3), cpu=end.cpu)
    limit: Limit | None
    if sum(map(len, printed.turns)) + len(printed.error) > meter.limits.output:
        limit = "output"
    elif reason == "ended" or reason == "waiting" or reason == "stopped":
        limit = meter.limit_at_end(end)
    else:
        limit = reason
    if limit:
        # How much got out before the stop is chance; its start is not.
        kept = min(_KEPT_OF_A_FLOOD, meter.limits.output)
        turns = tuple(turn[:kept] for turn in printed.turns)
        return replace(
            transcript, turns=turns, error=printed.error[:kept], ending="limit", limit=limit
        )
    if reason == "waiting" or reason == "stopped":
        return replace(transcript, ending=reason)
    if end.signal:
        return replace(transcript, ending="signalled", status=end.signal)
    return replace(transcript, ending="exited", status=end.status)
