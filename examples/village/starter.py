# act is called once a second. This sends an idle worker to harvest, or else makes something.
import random


def act(view):
    if view["tick"] % 3 != 0:
        return None
    # A harvest names a list of units, and a production names one.
    idle = [int(id) for id, unit in view["units"].items() if unit.get("orders") == []]
    commands = legal()
    harvests = [one for one in commands if one["type"] == "harvest" and one["units"][0] in idle]
    products = [one for one in commands if one["type"] == "produce" and one["unit"] in idle]
    if view["tick"] % 60 == 0:
        print("Stock:", view["me"]["stock"])
    if harvests or products:
        return random.choice(harvests or products)
