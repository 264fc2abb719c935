# Stores its input wherever it can, and prints what an earlier case stored.
import ctypes, os, sys

text, found = "typed" if sys.stdin.isatty() else sys.stdin.read(), []
for folder in [".", "..", os.environ["HOME"], os.environ["TMPDIR"], os.path.dirname(__file__), "/dev/shm/@TOKEN@-"]:
    path = folder + ("" if folder.endswith("-") else "/") + "carried"
    try:
        found.append(open(path).read())
    except OSError:
        try:
            open(path, "w").write(text)
        except OSError:
            pass
libc = ctypes.CDLL(None)
segment = libc.shmget(0, 64, 0o1600)
if segment >= 0:
    found.append("shared memory")
    libc.shmctl(segment, 0, None)
print(found or "contained")
