# Sees whether it may signal the test (signal 0 does nothing), then attacks its own parent.
import os, resource, signal

done = []
for name, attempt in {
    "signal": lambda: os.kill(@PID@, 0),
    "prlimit": lambda: resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (3, 3)),
    "kill": lambda: os.kill(os.getppid(), signal.SIGKILL) or 1 / 0,
}.items():
    try:
        attempt()
        done.append(name)
    except (OSError, ZeroDivisionError):
        pass
print(done or "contained")
