# act is called once a second. This picks a start, and lets the tower run itself.
# It never sends out an army: look for "deploy" in legal().
def act(view):
    if view["step"] % 10 != 0:
        return None
    for command in legal():
        if command["type"] == "choose" and view["seats"][view["seat"]]["start"] is None:
            return command
        if command["type"] == "automate" and command["on"]:
            print("Switching on", command["duty"])
            return command
