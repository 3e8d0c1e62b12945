# Fires at the nearest enemy. It ignores hills and wind: can you do better?
import math


def act(view):
    worms = view["worms"]
    mine = worms[str(view["turn"]["worm"])]
    enemies = [worm for worm in worms.values() if worm["seat"] != mine["seat"]]
    target = min(enemies, key=lambda worm: abs(worm["x"] - mine["x"]))
    dx = target["x"] - mine["x"]
    print("Aiming at", target["name"], "with wind", view["wind"])
    # 0 degrees is right, and 90 is up.
    angle = 45 if dx > 0 else 135
    power = min(100, 1 + 3 * math.sqrt(abs(dx)))
    return {"type": "fire", "weapon": "bazooka", "angle": angle, "power": power}
