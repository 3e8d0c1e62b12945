# Works out rocket shots that allow for gravity and wind, and fires the one with the clearest path.
import math

LEVEL = level()
GRAVITY = LEVEL["figures"]["gravity"]
FASTEST = LEVEL["figures"]["fastest"]
EDGES = LEVEL["edges"]


def is_ground(x, y):
    """Each row lists where ground starts and ends. Craters are not counted."""
    row = EDGES[int(y)] if 0 <= y < len(EDGES) else []
    return len([edge for edge in row if edge <= x]) % 2 == 1


def shot(mine, target, steps, wind):
    """Returns the badness of a shot that arrives after so many steps, and its speeds."""
    x, y = mine["x"], mine["y"] - 4
    drop = steps * (steps + 1) / 2
    vx = (target["x"] - x - wind * drop) / steps
    vy = (target["y"] - y - GRAVITY * drop) / steps
    if vx * vx + vy * vy > FASTEST * FASTEST:
        return 9999, vx, vy
    for step in range(3, steps, steps // 10):
        drop = step * (step + 1) / 2
        hit_x, hit_y = x + vx * step + wind * drop, y + vy * step + GRAVITY * drop
        if is_ground(hit_x, hit_y):
            return abs(hit_x - target["x"]) + abs(hit_y - target["y"]), vx, vy
    return target["hp"] / 100, vx, vy


def act(view):
    worms = view["worms"]
    mine = worms[str(view["turn"]["worm"])]
    enemies = [worm for worm in worms.values() if worm["seat"] != mine["seat"]]
    enemies.sort(key=lambda worm: abs(worm["x"] - mine["x"]))
    wind = view["wind"] / 12 * GRAVITY
    _, vx, vy = min([shot(mine, target, steps, wind) for target in enemies[:3] for steps in (30, 60, 90, 120, 160)])
    angle = math.degrees(math.atan2(-vy, vx))
    power = max(1, min(100, 100 * math.sqrt(vx * vx + vy * vy) / FASTEST))
    return {"type": "fire", "weapon": "bazooka", "angle": angle, "power": power}
