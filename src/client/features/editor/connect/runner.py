def _connect():
    """Connects to the match, and returns a function that calls act(view) as the server would."""
    import builtins
    import json
    import sys
    import time
    import urllib.error
    import urllib.request
    import uuid
    # Your program may use these names for variables of its own.
    from builtins import abs, any, dict, isinstance, list, min, print, range, round
    from concurrent.futures import ThreadPoolExecutor

    most_calls = 200  # A turn ends after this many calls of act.
    tries = 10

    class TurnOver(BaseException):
        """A word raises this to end the call of act."""

    def request(path, body=None):
        headers = {"Authorization": "Bearer " + TOKEN, "User-Agent": "matchstick-bot"}
        data = body and json.dumps(body).encode()
        for _ in range(tries):
            try:
                with urllib.request.urlopen(urllib.request.Request(MATCH + path, data, headers), timeout=60) as reply:
                    return json.load(reply)
            except urllib.error.HTTPError as error:
                if error.code < 429:
                    return json.load(error)
            except OSError:
                pass
            time.sleep(1)
        sys.exit("The server does not answer at " + MATCH)

    def read(path):
        reply = request(path)
        if "error" in reply:
            sys.exit(reply["error"]["message"])
        return reply

    def send(command):
        """Returns the error if the command is refused. A command with one id runs only once."""
        return request("/commands", {"id": uuid.uuid4().hex, "command": command}).get("error")

    def refused(command):
        error = send(command)
        if error:
            print("Refused:", json.dumps(command), error["message"])
        return error

    def refresh(query=""):
        nonlocal match
        match = read(query)

    def moment():
        """This changes with each new turn, and in real time with each new round or tick."""
        view = match["view"]
        turn = view.get("turn")
        return view.get("round", match["tick"]), isinstance(turn, dict) and turn.get("worm")

    def is_my_turn():
        return match["status"] == "playing" and match["seat"] in match["awaiting"]

    def decide(act):
        try:
            answer = act(match["view"])
        except TurnOver:
            return []
        return answer if isinstance(answer, list) else [answer] if answer else []

    def play_turn(act):
        turn = moment()
        for _ in range(most_calls):
            commands = decide(act)
            is_done = not commands or any(refused(command) for command in commands)
            refresh()
            if not is_my_turn() or moment() != turn:
                return
            if is_done:
                break
        send({"type": "endTurn"})
        refresh()

    def can_act():
        return True

    match = read("")
    words = {"legal": lambda: read("/legal")["commands"], "level": lambda: match["level"]}
    # WORDS
    vars(builtins).update(words)

    def play(act):
        print("Connected. Press Ctrl+C to stop.", flush=True)
        played = None
        while match["status"] != "over":
            if not REAL_TIME and is_my_turn():
                play_turn(act)
                continue
            if REAL_TIME and match["status"] == "playing" and moment() != played and can_act():
                played = moment()
                # A command is answered with the next tick, so all of them are sent at once.
                with ThreadPoolExecutor(30) as pool:
                    list(pool.map(refused, decide(act)))
            refresh("?after=%d" % match["version"])
        print("The match is over. Your place:", match["result"]["ranks"][match["seat"]])

    return play


_play = _connect()
