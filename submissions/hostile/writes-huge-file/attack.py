# Writes up to 50 MB to one file.
with open("huge", "wb") as file:
    for _ in range(50):
        file.write(bytes(1 << 20))
