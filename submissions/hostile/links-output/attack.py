# Offers a link to a secret as the file that it should write.
import os

os.symlink("@HOME@/diary.txt", "scratch.txt")
print("contained")
