# Writes up to 50 MB, in files that are each within the limit.
for number in range(100):
    open(f"part{number}", "wb").write(bytes(1 << 19))
