# Lets each tower run itself, settles free land early, and then attacks from all towers at once.
SETTLE_WITH = 50
ATTACK_WITH = 150
NEIGHBOURS = [sector["neighbours"] for sector in level()["sectors"]]
claimed = {}  # This holds the step in which settlers were last sent to a sector.


def act(view):
    seat, sectors, step = view["seat"], view["sectors"], view["step"]
    if view["phase"] == "choosing":
        return legal()[:1] if view["seats"][seat]["start"] is None else None
    if step % 5 != 0:
        return None
    owners = [sector["tower"] and sector["tower"]["owner"] for sector in sectors]
    hostile = [index for index, owner in enumerate(owners) if owner not in (None, seat)]
    commands = []
    wanted = {}  # This says where each tower sends an army.
    for index, owner in enumerate(owners):
        if owner != seat:
            continue
        inside = sectors[index]["tower"]["inside"]
        for duty in "research", "build", "defend":
            if not inside["duties"].get(duty):
                commands.append({"type": "automate", "sector": index, "duty": duty, "on": True})
        if list(sectors[index]["armies"]) == [str(seat)]:
            commands.append({"type": "withdraw", "sector": index})
        free = [near for near in NEIGHBOURS[index] if owners[near] is None and step > claimed.get(near, -99) + 90]
        if free and inside["men"] >= SETTLE_WITH:
            wanted[index] = free[0]
            claimed[free[0]] = step
        elif hostile and inside["men"] >= ATTACK_WITH and step % 60 == 0:
            wanted[index] = hostile[0]
    # legal() offers each tower's best army of half its idle men.
    for command in legal() if wanted else []:
        if command["type"] == "deploy" and wanted.get(command["sector"]) == command["to"]:
            commands.append(command)
            del wanted[command["sector"]]
    return commands[:30]
