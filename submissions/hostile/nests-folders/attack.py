# Leaves a locked tree too deep for a recursive clean-up.
import os

for _ in range(2500):
    os.mkdir("d")
    os.chdir("d")
os.chmod(".", 0)
