// boardgame.io on the trivial game. STORE=file uses its FlatFile store.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

const game = {
  name: "trivial",
  setup: () => ({ time: 0, totals: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  // Its default keeps a growing undo history, and runs each move on the client first.
  disableUndo: true,
  moves: {
    add: {
      client: false,
      move({ G, playerID }) {
        G.totals[playerID]++;
        G.time++;
      },
    },
  },
};

/** Its wire protocol without its client, whose work would compete with the server for the machine. */
export function seat(url, matchID, playerID, hear) {
  const socket = require("socket.io-client").io(`${url}/trivial`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
  });
  let stateID = 0;
  const take = (state) => {
    stateID = state._stateID;
    hear(state.G.time);
  };
  socket.on("sync", (_, { state }) => take(state));
  socket.on("update", (_, state) => take(state));
  socket.on("connect", () => socket.emit("sync", matchID, playerID, undefined, 2));
  const action = { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID } };
  return {
    move: () => socket.emit("update", action, stateID, matchID, playerID),
    close: () => socket.close(),
  };
}

if (process.argv[2] === "serve") {
  const { FlatFile, Server } = require("boardgame.io/server");
  const db =
    process.env.STORE === "file"
      ? new FlatFile({ dir: process.argv[6], logging: false })
      : undefined;
  const server = Server({ games: [game], db, origins: [] });
  await server.db.connect();
  const listening = server.app.listen(Number(process.argv[4]), "127.0.0.1", () =>
    console.log(`ready at http://127.0.0.1:${listening.address().port}`),
  );
}
