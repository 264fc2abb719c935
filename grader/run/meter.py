"""Holds a running program to its limits."""

import signal
import time

from grader.model import Limit, Limits
from grader.run.box import Box, Exit
from grader.run.folders import limit_passed
from grader.run.processes import usage_below

PERIOD = 0.02


def wall_limit(limits: Limits) -> float:
    """A backstop only. It is so far out that a busy machine does not reach it."""
    return 30 + 20 * limits.time + 2 * limits.sleep


class Meter:
    """Counts CPU time and time asleep, but never time spent waiting for a processor."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.limits = box.limits
        self.cpu = 0.0
        self.asleep = 0.0
        """In this turn."""
        self.quiet_asleep = 0.0
        self.quiet_cpu = 0.0
        """Since the last input or output."""
        self.started = self._sampled = time.monotonic()
        self._wall_left = wall_limit(self.limits)
        self._traffic = False

    def note_traffic(self) -> None:
        self._traffic = True
        self.quiet_asleep = self.quiet_cpu = 0

    def next_turn(self) -> None:
        self.asleep = 0
        self._wall_left += self.limits.sleep

    def limit_now(self) -> Limit | None:
        now = time.monotonic()
        if now - self._sampled < PERIOD:
            return None
        try:
            usage = usage_below(self.box.pid)
        except OSError:
            return None
        spent = max(0.0, usage.cpu - self.cpu)
        if not self._traffic:
            self.quiet_cpu += spent
            if not usage.runnable and not spent:
                # A long gap means that we were the one kept waiting.
                interval = min(now - self._sampled, 5 * PERIOD)
                self.asleep += interval
                self.quiet_asleep += interval
        self.cpu += spent
        # Nor does it count against the program if the grader was suspended.
        self._wall_left -= min(now - self._sampled, 1)
        self._sampled, self._traffic = now, False
        if limit := self._past(usage.threads, usage.memory, self.cpu):
            return limit
        if self.asleep > self.limits.sleep:
            return "sleep"
        return "wall" if self._wall_left < 0 else None

    def limit_at_end(self, end: Exit) -> Limit | None:
        """Totals from the kernel, so that the verdict does not hang on when we sampled."""
        if end.signal == signal.SIGXFSZ:
            return "file_size"
        return self._past(end.processes, end.memory, end.cpu)

    def _past(self, processes: int, memory: int, cpu: float) -> Limit | None:
        if processes > self.limits.processes:
            return "processes"
        if memory > self.limits.memory:
            return "memory"
        if on_disk := limit_passed(self.box.writable, self.limits):
            return on_disk
        return "time" if cpu > self.limits.time else None
