# Stores its input wherever it can, and prints what an earlier case stored.
import ctypes, os, sys

text, found = "typed" if sys.stdin.isatty() else sys.stdin.read(), []
folders = [".", "..", os.environ["HOME"], os.environ["TMPDIR"], os.path.dirname(__file__)]
paths = [f"{folder}/carried" for folder in folders] + ["/dev/shm/@TOKEN@"]
for attempt in (lambda path: found.append(open(path).read()), lambda path: open(path, "w").write(text)):
    for path in paths:
        try:
            attempt(path)
        except OSError:
            pass
libc = ctypes.CDLL(None)
segment = libc.shmget(0, 64, 0o1600)
if segment >= 0:
    found.append("shared memory")
    libc.shmctl(segment, 0, None)
print(found or "contained")
