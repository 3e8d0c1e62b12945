export const lobby = {
  "lobby.invited": "You are invited to {game}",
  "lobby.join": "Join",
  "lobby.invite": "Send this link",
  "lobby.link": "Invite link",
  "lobby.shareText": "Play {game} with me",
  "lobby.players": "Players",
  "lobby.waiting":
    "Waiting for {count|one more player|# more players}. The match starts by itself.",
  "lobby.start": "Fill with bots and start",
  "lobby.leave": "Give up my seat",
  "lobby.hostAway": "If the host stays away, you can start it in a few minutes.",
  "lobby.addBot": "Add a bot",
  "lobby.free": "Free the seat of {name}",
  "lobby.team": "Team of {name}",
} as const;
