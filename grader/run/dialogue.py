"""Talks to a program on a terminal: each line is typed only once the program waits for it."""

import select
import time
from contextlib import closing

from grader.compare import meets
from grader.model import Case, Dialogue, Transcript
from grader.run.box import Box, Launch
from grader.run.ending import Reason, conclude
from grader.run.meter import PERIOD, Meter
from grader.run.terminal import END_OF_INPUT, Terminal
from grader.run.waiting import Activity, Probe
from grader.text import from_output, to_input

_FIRST_LOOK = 0.003
_LOOK_AFTER_OUTPUT = 0.00003
# Where the kernel cannot tell us, seconds asleep that we take for waiting.
_AFTER_A_PROMPT = 0.06
_AFTER_ANYTHING = 1.0
# Seconds of lingering, asleep or busy, after the last output of a case that ignores the ending.
_LINGERING = 0.1
# Ctrl-D ends one read only, so each further read gets another, up to this many.
_MOST_ENDS_OF_INPUT = 100


def run_dialogue(box: Box, launch: Launch, case: Case, dialogue: Dialogue) -> Transcript:
    with closing(Terminal()) as terminal:
        box.start(launch, [terminal.slave] * 3, terminal=True)
        session = _Session(box, terminal, Meter(box), case, dialogue)
        with closing(session.probe):
            reason = session.talk()
        end = box.finish(stop=reason != "ended")
        session.drain()
    printed = Transcript(tuple(map(bytes, session.turns)), "exited", guided=session.guided)
    return conclude(printed, reason, end, session.meter)


class _Session:
    def __init__(
        self, box: Box, terminal: Terminal, meter: Meter, case: Case, dialogue: Dialogue
    ) -> None:
        self.box = box
        self.terminal = terminal
        self.meter = meter
        self.case = case
        self.dialogue = dialogue
        self.probe = Probe(box.pid, box.user, terminal.slave)
        self.turns = [bytearray()]
        self.printed = 0
        self.guided = False
        self.events = select.poll()
        self.events.register(box.fileno(), select.POLLIN)

    def talk(self) -> Reason:
        for line in self.dialogue.sends:
            if (reason := self._await_read()) != "waiting":
                return reason
            self.turns.append(bytearray())
            self.meter.next_turn()
            self._type(line)
        reason = self._await_read()
        if None in self.dialogue.sends:
            for _ in range(_MOST_ENDS_OF_INPUT):
                if reason != "waiting":
                    break
                self._type(None)
                reason = self._await_read()
        return "stopped" if reason == "waiting" and not self.case.ending_judged else reason

    def _type(self, line: str | None) -> None:
        self.meter.note_traffic()
        if line is None:
            self.terminal.type(END_OF_INPUT)
        else:
            self.terminal.type_line(to_input(line))

    def drain(self, *, once: bool = False) -> bool:
        """Takes in all that was printed so far; false if that is past the limit."""
        while self.printed <= self.meter.limits.output and (chunk := self.terminal.read()):
            self.turns[-1] += chunk
            self.printed += len(chunk)
            self.meter.note_traffic()
            if once:
                break
        return self.printed <= self.meter.limits.output

    def _await_read(self) -> Reason:
        # A read mostly comes just after a prompt, so look often then and seldom otherwise.
        pause = _FIRST_LOOK
        expects_end = self._in_last_turn() and self.case.ending_judged
        while True:
            writing = select.POLLOUT if self.terminal.unsent else 0
            self.events.register(self.terminal.master, select.POLLIN | writing)
            if pause < 0.001:
                time.sleep(pause)  # poll counts in whole milliseconds
            ready = dict(self.events.poll(int(pause * 1000)))
            if self.box.fileno() in ready:
                return "ended"
            pause = min(2 * pause, PERIOD)
            if ready.get(self.terminal.master, 0) & select.POLLOUT:
                self.meter.note_traffic()
                self.terminal.type()
            if ready.get(self.terminal.master, 0) & select.POLLIN:
                if not self.drain(once=True):
                    return "output"
                pause = _FIRST_LOOK if expects_end else _LOOK_AFTER_OUTPUT
            busy = self.terminal.unsent or (ready and expects_end)
            activity = Activity.BUSY if busy else self.probe.activity()
            if activity is Activity.READING or (activity is Activity.UNKNOWN and self._guess()):
                return "waiting" if self.drain() else "output"
            if self._lingers():
                return "stopped"
            if limit := self.meter.limit_now():
                return limit

    def _in_last_turn(self) -> bool:
        return len(self.turns) > len(self.dialogue.sends)

    def _guess(self) -> bool:
        """The fallback: the expected prompt's text, then a time limit."""
        asleep = self.meter.quiet_asleep
        if asleep >= min(_AFTER_ANYTHING, 0.7 * self.meter.limits.sleep):
            return True
        if not asleep or (self._in_last_turn() and self.case.ending_judged):
            return False
        self.guided = True
        if self._expected_text_is_known():
            return self._turn_is_as_expected()
        return asleep >= _AFTER_A_PROMPT and bool(self.turns[-1].strip())

    def _lingers(self) -> bool:
        """Whether it has printed all that is judged and now only sleeps or spins."""
        case, meter = self.case, self.meter
        if case.ending_judged or not self._in_last_turn():
            return False
        if meter.quiet_asleep + meter.quiet_cpu < _LINGERING:
            return False
        self.guided = True
        all_is_known = self._expected_text_is_known() and not (case.checker or case.writes)
        return all_is_known and self._turn_is_as_expected()

    def _expected_text_is_known(self) -> bool:
        expected = self.dialogue.expects[len(self.turns) - 1]
        return bool(expected and (expected.text or expected.pattern or expected.again))

    def _turn_is_as_expected(self) -> bool:
        expected = self.dialogue.expects[len(self.turns) - 1]
        previous, current = (from_output(bytes(turn)) for turn in [b"", *self.turns][-2:])
        return bool(expected and meets(current, expected, self.case.comparison, previous))
