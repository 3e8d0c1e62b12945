def can_act():
    return match["view"]["beast"]["sight"] is not None

def answer(command):
    refused({**command, "round": match["view"]["round"]})

def shows(mark):
    return lambda cell: match["view"]["beast"]["sight"][cell] == mark

words.update(
    go=lambda cell: answer({"type": "move", "to": cell}),
    hide=lambda: answer({"type": "hide"}),
    energy=lambda: match["view"]["beast"]["energy"],
    round_number=lambda: match["view"]["round"],
    cansprint=lambda: match["view"]["beast"]["coolDown"] == 0,
    isfood=shows("*"),
    isempty=shows("."),
    isweaker=shows("<"),
    isequal=shows("="),
    isstronger=shows(">"),
    ishidden=shows("?"),
)
