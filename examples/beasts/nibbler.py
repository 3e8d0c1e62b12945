def act(view):
    if isfood(7):
        go(7)
    elif isfood(11):
        go(11)
    elif isfood(17):
        go(17)
    else:
        go(13)
