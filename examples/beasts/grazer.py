# Eats what is next to it. Now and then it changes lane.
import random


def act(view):
    for cell in [13, 17, 7, 11, 8, 18, 6, 16]:
        if isfood(cell):
            go(cell)
            return
    if random.random() < 0.2:
        go(17)
    else:
        go(13)
