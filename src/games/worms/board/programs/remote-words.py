import math

def action(command):
    turn = moment()
    error = send(command)
    refresh()
    if not is_my_turn() or moment() != turn or (error and error["code"] == "needs_ap"):
        raise TurnOver
    return not error

def bodies():
    groups = {"worm": "worms", "food": "food", "projectile": "projectiles"}
    return [{**body, "kind": kind} for kind in groups for body in match["view"][groups[kind]].values()]

def now(seen):
    """Returns an object as it is now. One that is gone has no HP or AP."""
    same = [body for body in bodies() if (body["id"], body["kind"]) == (seen["id"], seen["kind"])]
    return same[0] if same else {**seen, "hp": 0, "ap": 0}

def me():
    return now({"id": match["view"]["turn"]["worm"], "kind": "worm"})

def search(angle):
    worm = me()
    dx, dy = math.cos(worm["heading"] + angle), math.sin(worm["heading"] + angle)
    found = []
    for body in bodies():
        x, y = body["x"] - worm["x"], body["y"] - worm["y"]
        gap = math.hypot(x, y) - body["radius"]
        is_ahead = x * dx + y * dy > 0 and abs(x * dy - y * dx) < body["radius"]
        if body["id"] != worm["id"] and (gap <= 0 or is_ahead):
            found.append((gap, body))
    return min(found, key=lambda pair: pair[0])[1] if found else None

def distance(seen):
    worm, body = me(), now(seen)
    return math.hypot(body["x"] - worm["x"], body["y"] - worm["y"]) - body["radius"] - worm["radius"]

for name in "move", "jump", "eat", "fire":
    words[name] = lambda name=name: action({"type": name})
for name, field in dict(x="x", y="y", radius="radius", dir="heading", hp="hp", ap="ap").items():
    words["get" + name] = lambda seen, field=field: now(seen)[field]
for kind in "worm", "food", "projectile":
    words["is" + kind] = lambda seen, kind=kind: isinstance(seen, dict) and seen["kind"] == kind
words.update(
    me=me,
    turn=lambda angle: action({"type": "turn", "angle": angle}),
    searchobj=search,
    distance=distance,
    sameteam=lambda seen: seen is not None and seen["seat"] == match["seat"],
    getmaxap=lambda seen: round(match["level"]["figures"]["wormDensity"] * 4 / 3 * math.pi * now(seen)["radius"] ** 3),
)
