# Picks a near and weak enemy, and allows for the drop of its shots. It walks closer if they do no harm.
import math

missed = set()  # These are the ids of my worms whose last shots did no harm.


def face(dx, dy):
    """Turns the shorter way, until the worm faces along dx, dy."""
    change = (math.atan2(dy, dx) - getdir(me()) + math.pi) % (2 * math.pi) - math.pi
    if abs(change) > 0.02:
        turn(change)


def act(view):
    worm = me()
    enemies = [one for one in view["worms"].values() if one["seat"] != worm["seat"]]
    prey = min(enemies, key=lambda one: distance(one) + gethp(one) / 100)
    dx = prey["x"] - worm["x"]

    # Low ground may be the shore, so it walks only on high ground.
    if worm["id"] in missed and distance(prey) > 1.5 and worm["y"] > 3.5:
        missed.remove(worm["id"])
        step = {"type": "move", "heading": 0 if dx > 0 else math.pi}
        if step in legal():
            step["steps"] = 4
            return step

    face(dx, prey["y"] + 0.8 * prey["radius"] - worm["y"])
    while getap(me()) >= 30 and gethp(prey) > 0:
        fire()
    if gethp(prey) == prey["hp"]:
        missed.add(worm["id"])
