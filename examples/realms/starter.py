# act is called again after each command. Returning nothing ends your turn.
import random

WANTED = ["capture", "attack", "collect", "recruit", "move"]


def act(view):
    commands = legal()
    for kind in WANTED:
        choices = [command for command in commands if command["type"] == kind]
        if choices:
            return random.choice(choices)
    print("Stars left:", view["me"]["stars"])
