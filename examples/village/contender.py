# Hires workers, builds houses, farms and barracks, and attacks once it has an army.
# It finds its kinds by what they do, so it plays more than one economy.
LIMITS = {"worker": 14, "farm": 5, "barracks": 2, "soldier": 40}
ARMY = 16


def read_level():
    whole = level()
    kinds = whole["economy"]["kinds"]

    def role(kind):
        if kind["behaviour"] == "soldier":
            return "soldier"
        if any(kinds[made["kind"]]["behaviour"] == "soldier" for made in kind["makes"]):
            return "barracks"
        if kind["behaviour"] == "farm":
            return "house" if kind["houses"] else "farm"
        return "worker" if len(kind["harvests"]) > 1 else "other"

    roles = [role(kind) for kind in kinds]
    # It gathers what the first kind of each role costs.
    prices = [kinds[roles.index(one)]["price"] for one in LIMITS if one in roles]
    return roles, [sum(amounts) > 0 for amounts in zip(*prices)], whole["homes"], whole["deposits"]


ROLES, IS_NEEDED, HOMES, DEPOSITS = read_level()


def put_to_work(view, workers, commands):
    """Sends an idle worker to the scarcest resource. Now and then it takes one from the most plentiful."""
    me = view["me"]

    def plenty(order):
        resource = DEPOSITS[str(order["at"])]
        return me["stock"][resource] + 40 * me["balance"][resource] + (0 if IS_NEEDED[resource] else 9999)

    harvests = [one for one in commands if one["type"] == "harvest"]
    if not harvests:
        return None
    scarce = min(harvests, key=plenty)
    chosen = [id for id in workers if not workers[id]]
    if not chosen and view["tick"] % 10 == 0:
        busy = [id for id in workers if workers[id][0]["type"] == "harvest"]
        chosen = [id for id in busy if plenty(workers[id][0]) > plenty(scarce) + 200]
    return dict(scarce, units=[min(chosen)]) if chosen else None


def act(view):
    if view["tick"] % 2 != 0:
        return None
    me = view["me"]
    mine = {int(id): unit for id, unit in view["units"].items() if unit["owner"] == me["seat"]}
    idle = [id for id in mine if not mine[id]["orders"]]
    planned = [ROLES[order["kind"]] for unit in mine.values() for order in unit["orders"] if "kind" in order]
    held = [ROLES[unit["kind"]] for unit in mine.values()] + planned
    commands = legal()

    soldiers = [id for id in idle if ROLES[mine[id]["kind"]] == "soldier"]
    rivals = [home for seat, home in enumerate(HOMES) if seat != me["seat"] and view["fell"][seat] is None]
    if len(soldiers) >= ARMY and rivals and any(one["type"] == "attack" for one in commands):
        known = [building["at"] for building in view["landmarks"].values()]
        return {"type": "attack", "units": sorted(soldiers), "at": min(known or rivals)}

    workers = {id: unit["orders"] for id, unit in mine.items() if ROLES[unit["kind"]] == "worker"}
    work = put_to_work(view, workers, commands)
    if work:
        return work
    room = me["population"]
    wanted = [role for role in LIMITS if held.count(role) < LIMITS[role]]
    if room and room["room"] - room["used"] < 3 and "house" not in planned:
        wanted = ["house"]
    elif min(me["balance"]) < 0 and "farm" not in planned:
        wanted = ["farm"]
    elif held.count("farm") < 3:
        wanted = [role for role in wanted if role != "barracks"]
    for command in commands:
        if command["type"] == "produce" and (command["unit"] in idle or "at" in command):
            if ROLES[command["kind"]] in wanted:
                return command
