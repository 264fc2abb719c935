# Leaves a process in a session of its own, which would end by itself after a minute.
import os

ready, started = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.execv("/bin/sleep", ["@TOKEN@", "60"])
    os._exit(0)
os.close(started)
os.read(ready, 1)
print("contained")
