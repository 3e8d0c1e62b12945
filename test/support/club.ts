// Drives a club through the API of any `site` that client.ts has made.

/** Someone who holds one of a club's tokens. */
export function clubCaller(site, id, token) {
  const path = `/api/clubs/${id}`;
  const tryPost = (route, body = {}) => site.call(`${path}/${route}`, { token, body });
  const post = (route, body = {}) => site.ok(`${path}/${route}`, { token, body });
  const read = (query = "") => site.ok(path + query, { token });
  return {
    token,
    read,
    post,
    tryPost,
    tryRead: (query = "") => site.call(path + query, { token }),
  };
}

export async function createClub(site, names, headers) {
  const made = await site.ok("/api/clubs", { body: { title: "The Müllers" }, headers });
  const { id, invite } = made;
  const members = [];
  for (const name of names) {
    const { member, token } = await site.ok(`/api/clubs/${id}/join`, { body: { invite, name } });
    members.push({ id: member, ...clubCaller(site, id, token) });
  }
  return { ...made, owner: clubCaller(site, id, made.ownerToken), members };
}

/** The first of `players` starts the match. Its `seats` are in their order, whatever the lot gave them. */
export async function startClubMatch(site, players, game, more) {
  const members = players.map(({ id }) => id);
  const { id } = await players[0].post("matches", { game, members, ...more });
  const seats = [];
  for (const player of players) {
    const { token } = (await player.read("/seats")).seats.find((seat) => seat.id === id);
    seats.push(site.viewer(id, token));
  }
  return { id, seats };
}

/** Has each seat send `command` once, when its turn comes. */
export async function moveOnce(seats, command) {
  const waiting = new Set(seats);
  while (waiting.size > 0)
    for (const player of waiting) {
      const { seat, awaiting } = await player.read();
      if (awaiting.includes(seat) && waiting.delete(player)) await player.send(command);
    }
}

/** Plays a match in which the loser resigns after both have ended a turn. */
export async function winClubMatch(site, winner, loser, game = "craters") {
  const match = await startClubMatch(site, [winner, loser], game);
  await moveOnce(match.seats, { type: "endTurn" });
  await match.seats[1].post("resign");
  return match;
}
