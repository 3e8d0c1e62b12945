// A client that uses the HTTP API as a bot's author would, over any `fetch`.
let serial = 0;

/** `check` is shown every answer, and may throw. */
export function client(fetchPath, check) {
  async function call(path, { token, body, headers } = {}) {
    const response = await fetchPath(path, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const answer = {
      status: response.status,
      headers: response.headers,
      body: await response.json(),
    };
    check?.(body === undefined ? "get" : "post", path, answer);
    return answer;
  }

  async function ok(path, options) {
    const { status, body } = await call(path, options);
    if (status >= 400) throw new Error(`${path}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  /** One viewer of a match. `try…` gives the whole answer; the others throw on a refusal. */
  function viewer(id, token) {
    const path = `/api/matches/${id}`;
    const request = (command, rest) => ({ token, body: { id: `c${serial++}`, command, ...rest } });
    return {
      token,
      read: (query = "") => ok(path + query, { token }),
      get: (route) => ok(`${path}/${route}`, { token }),
      tryGet: (route) => call(route ? `${path}/${route}` : path, { token }),
      legal: async () => (await ok(`${path}/legal`, { token })).commands,
      send: (command, rest) => ok(`${path}/commands`, request(command, rest)),
      trySend: (command, rest) => call(`${path}/commands`, request(command, rest)),
      post: (route, body = {}) => ok(`${path}/${route}`, { token, body }),
      tryPost: (route, body = {}) => call(`${path}/${route}`, { token, body }),
    };
  }

  /** `seats` lists "human" or a bot's difficulty. Unless `join` says fewer, every human seat is joined. */
  async function createMatch(game, seats, { join, ...rest } = {}) {
    const asked = seats.map((seat) =>
      typeof seat !== "string"
        ? seat
        : seat === "human"
          ? { kind: seat }
          : { kind: "bot", level: seat },
    );
    const { id, hostToken } = await ok("/api/matches", { body: { game, seats: asked, ...rest } });
    const spectator = viewer(id);
    const players = [];
    while (players.length < (join ?? asked.filter(({ kind }) => kind === "human").length)) {
      const { token } = await spectator.post("join", { name: `Player ${players.length + 1}` });
      players.push(viewer(id, token));
    }
    return { id, host: viewer(id, hostToken), spectator, players };
  }

  return { call, ok, viewer, createMatch };
}
