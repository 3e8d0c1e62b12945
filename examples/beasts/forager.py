# Bites a weaker neighbour, or else heads for the nearest food. It keeps away from stronger beasts.
import random

STEPS = [7, 11, 13, 17, 6, 8, 16, 18]
heading = 13


def steps_between(a, b):
    return max(abs(a % 5 - b % 5), abs(a // 5 - b // 5))


def act(view):
    global heading
    sight = view["beast"]["sight"]
    food = [cell for cell in range(25) if sight[cell] == "*"]
    threats = [cell for cell in range(25) if sight[cell] == ">"]
    if random.random() < 0.1:
        heading = random.choice(STEPS[:4])

    def worth(step):
        if sight[step] in ">=?":
            return -100
        score = 8 if sight[step] == "<" else 0
        score -= 3 * min([steps_between(step, cell) for cell in food] + [3])
        score -= 10 * len([cell for cell in threats if steps_between(step, cell) < 2])
        return score + (step in STEPS[:4]) + (step == heading) / 2

    go(max(STEPS, key=worth))
