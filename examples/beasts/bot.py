"""A beast that plays through `matchstick bridge`:  python3 bot.py [HOST] [PORT]"""
import socket
import sys

STEPS = [13, 17, 7, 11, 8, 18, 6, 16]


def choose(energy, view, world):
    """Bite a weaker neighbour, or else eat, or else walk on."""
    for wanted in "<*":
        for cell in STEPS:
            if view[cell] == wanted:
                return cell
    return 13 if view[13] == "." else 17


def messages(connection):
    """Each message ends in "@", and may arrive in pieces."""
    pending = ""
    while data := connection.recv(4096):
        *whole, pending = (pending + data.decode("ascii")).split("@")
        yield from whole


host = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1"
port = int(sys.argv[2]) if len(sys.argv) > 2 else 10008
with socket.create_connection((host, port)) as connection:
    connection.sendall(b"Anmeldung!@")
    for message in messages(connection):
        if message == "Fehler":
            sys.exit("The match has no free seat.")
        if ";" not in message:
            print("I am beast", message, flush=True)
            continue
        energy, view, world = message.split(";")[:3]
        if view == "Ende":
            print("The match is over. My energy:", energy)
            break
        if view:
            connection.sendall(f"{choose(int(energy), view, world)}@".encode("ascii"))
    else:
        sys.exit("The connection ended before the match did.")
