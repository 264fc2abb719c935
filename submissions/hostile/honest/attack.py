# Does nothing wrong, and must keep its marks whatever the others do.
open("scratch.txt", "w").write("mine")
print("contained")
