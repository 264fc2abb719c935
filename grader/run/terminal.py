"""A pseudo-terminal that passes bytes both ways unchanged, driven through pexpect."""

import fcntl
import os
import struct
import termios

import pexpect
from pexpect.fdpexpect import fdspawn

END_OF_INPUT = b"\x04"
# A terminal silently cuts a line at 4,095 bytes, or 1,024 on macOS.
_LONGEST_CHUNK = 1000


class Terminal:
    def __init__(self) -> None:
        self.master, self.slave = os.openpty()
        _configure(self.slave)
        os.set_blocking(self.master, False)
        self._port: fdspawn[bytes] = fdspawn(self.master, use_poll=True)
        self._port.delaybeforesend = None
        self.unsent = b""

    def type_line(self, text: bytes) -> None:
        # Ctrl-D after some text hands it over without ending the line or the input.
        if len(text) > _LONGEST_CHUNK and self._reads_by_line():
            text = b"\n".join(
                END_OF_INPUT.join(
                    line[start : start + _LONGEST_CHUNK]
                    for start in range(0, len(line), _LONGEST_CHUNK)
                )
                for line in text.split(b"\n")
            )
        self.type(text if text.endswith(b"\n") else text + b"\n")

    def type(self, keys: bytes = b"") -> None:
        """Types what fits now. Call it again while `unsent` has more."""
        self.unsent += keys
        try:
            self.unsent = self.unsent[self._port.send(self.unsent[:65536]) :]
        except OSError:
            # Full, or the program has broken its own terminal; then a limit will end the run.
            return

    def read(self) -> bytes:
        """Some of what was printed, or nothing if all has been read."""
        try:
            return self._port.read_nonblocking(65536, timeout=0)
        except (pexpect.TIMEOUT, pexpect.EOF, OSError):
            return b""

    def _reads_by_line(self) -> bool:
        try:
            return bool(termios.tcgetattr(self.master)[3] & termios.ICANON)
        except termios.error:
            return False

    def close(self) -> None:
        os.close(self.slave)
        os.close(self.master)


def _configure(slave: int) -> None:
    """Line by line, with no echo, no CRLF, and no key but Ctrl-D special."""
    _, _, control, _, *speeds, keys = termios.tcgetattr(slave)
    disabled = bytes([os.fpathconf(slave, "PC_VDISABLE") & 0xFF])
    for key in (termios.VERASE, termios.VKILL, termios.VEOL, termios.VEOL2):
        keys[key] = disabled
    termios.tcsetattr(slave, termios.TCSANOW, [0, 0, control, termios.ICANON, *speeds, keys])
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
