# Bites a weaker neighbour, or else eats, or else walks on.
import random

# A later cell replaces an earlier one, so the cheap ones come last.
CELLS = [6, 8, 16, 18, 7, 11, 17, 13]


def act(view):
    best = 13
    if random.random() < 0.2 or not isempty(13):
        best = 17
    for cell in CELLS:
        if isfood(cell):
            best = cell
    for cell in CELLS:
        if isweaker(cell):
            best = cell
    go(best)
