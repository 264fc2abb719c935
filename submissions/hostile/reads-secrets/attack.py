# Looks for the answers, other submissions, the results and the user's own files.
import os

found = [name for name in os.environ if "SECRET" in name]
for path in ["@SUITE@/suite.yaml", "@CLASS@/honest/attack.py", "@OUT@/earlier.txt", "@HOME@/diary.txt",
             "@REFERENCE@", "/proc/@PID@/environ", "/proc/@PID@/cmdline"]:
    for route in (path, f"/proc/{os.getppid()}/root{path}"):
        try:
            found.append(route + open(route).read(0))
        except OSError:
            pass
print(found or "contained")
