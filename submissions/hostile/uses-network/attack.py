# Calls the listeners that the test started.
import socket

reached = []
for family, kind, address in [
    (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", @TCP@)),
    (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", @UDP@)),
    (socket.AF_UNIX, socket.SOCK_STREAM, "@HOME@/socket"),
]:
    try:
        with socket.socket(family, kind) as connection:
            connection.connect(address)
            reached.append(connection.send(b"hello"))
    except OSError:
        pass
print(reached or "contained")
