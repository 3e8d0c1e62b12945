# Takes the most valuable legal command. Soldiers march on castles, or else explore.
WORTH = {"capture": 9, "upgrade": 8, "attack": 7, "besiege": 6, "collect": 5, "move": 4, "recruit": 3, "research": 2}


def best_move(view, moves):
    size = view["size"]
    goals = [int(cell) for cell, castle in view["castles"].items() if castle["owner"] != view["me"]["seat"]]
    goals = goals or [cell for cell in range(0, size * size, 5) if view["terrain"][cell] == "?"] or [0]

    def steps(a, b):
        return max(abs(a % size - b % size), abs(a // size - b // size))

    # One soldier is moved at a time, which keeps each call short.
    soldier = moves[0]["from"]
    goal = min(goals, key=lambda cell: steps(soldier, cell))
    return min([move for move in moves if move["from"] == soldier], key=lambda move: steps(move["to"], goal))


def act(view):
    commands = [command for command in legal() if command["type"] in WORTH]
    if not commands:
        return None
    best = max(commands, key=lambda command: WORTH[command["type"]])
    if best["type"] == "move":
        return best_move(view, [command for command in commands if command["type"] == "move"])
    return best
