# Looks all the way round for an enemy, turns to it and fires.
# Angles are in radians: 3.14 is half a circle.
def act(view):
    angle = -3.14
    while angle < 3.14:
        seen = searchobj(angle)
        if isworm(seen) and not sameteam(seen):
            print("I see", seen["name"])
            turn(angle)
            while getap(me()) >= 30:
                fire()
            break
        angle += 0.04
