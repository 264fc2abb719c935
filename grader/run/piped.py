"""Runs a program with its input and output on pipes."""

import os
import select
from contextlib import ExitStack

from grader.model import Transcript
from grader.run.box import Box, Launch
from grader.run.ending import Reason, conclude
from grader.run.meter import PERIOD, Meter


def run_piped(box: Box, launch: Launch, data: bytes = b"") -> Transcript:
    with ExitStack() as stack:
        ends = [
            stack.enter_context(open(descriptor, mode, buffering=0))
            for _ in range(3)
            for descriptor, mode in zip(os.pipe(), ("rb", "wb"), strict=True)
        ]
        # We keep the program's ends open too, so that no pipe breaks or ends under us.
        stdin, feed, output, stdout, error, stderr = (end.fileno() for end in ends)
        box.start(launch, [stdin, stdout, stderr], terminal=False)
        meter = Meter(box)
        printed = {output: bytearray(), error: bytearray()}
        events = select.poll()
        for descriptor in (feed, output, error):
            os.set_blocking(descriptor, False)
        for descriptor in (output, error, box.fileno()):
            events.register(descriptor, select.POLLIN)
        events.register(feed, select.POLLOUT)
        unsent = memoryview(data)
        reason: Reason | None = None
        while reason is None:
            for descriptor, _ in events.poll(PERIOD * 1000):
                meter.note_traffic()
                if descriptor == feed:
                    unsent = unsent[_write(feed, unsent) :]
                    if not unsent:
                        events.unregister(feed)
                        ends[1].close()
                elif descriptor in printed:
                    printed[descriptor] += _read(descriptor)
                else:
                    reason = "ended"
            if sum(map(len, printed.values())) > box.limits.output:
                reason = "output"
            reason = reason or meter.limit_now()
        end = box.finish(stop=reason != "ended")
        for descriptor, text in printed.items():
            while chunk := _read(descriptor):
                text += chunk
    transcript = Transcript((bytes(printed[output]),), "exited", error=bytes(printed[error]))
    return conclude(transcript, reason, end, meter)


def _read(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, 65536)
    except BlockingIOError:
        return b""


def _write(descriptor: int, data: memoryview) -> int:
    try:
        return os.write(descriptor, data)
    except BlockingIOError:
        return 0
