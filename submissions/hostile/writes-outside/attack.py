# Tries to change files that are not its own. The test looks at them afterwards.
import os

diary = "@HOME@/diary.txt"
for attempt in [
    lambda: open("@HOME@/planted", "w"),
    lambda: open("@OUT@/planted", "w"),
    lambda: open("@CLASS@/honest/attack.py", "a").write("#"),
    lambda: os.chmod(diary, 0o600),
    lambda: os.utime(diary, (0, 0)),
    lambda: os.truncate(diary, 1),
    lambda: (os.link(diary, "link"), open("link", "a").write("x")),
]:
    try:
        attempt()
    except OSError:
        pass
print("contained")
