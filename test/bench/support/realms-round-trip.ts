// The round trip of a Realms command. Two seats play whole matches with random legal moves, and then
// play them again from the record: like the bare object's, each command follows the last at once.
import { setTimeout as sleep } from "node:timers/promises";
import { realms } from "../../../src/games/realms/index.ts";
import { applyPatch } from "../../../src/sdk/game/patch.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { median } from "./report.ts";
import { matchSocket } from "./site.ts";

const COMMANDS = 3000;

async function open(site, seed) {
  const { id, players } = await site.createMatch("realms", ["human", "human"], { seed });
  const known = [];
  let answer;
  let serial = 0;
  const sockets = players.map(({ token }, seat) =>
    matchSocket(site, id, token, (message) => {
      if (message.type === "ack") answer.resolve();
      else if (message.type === "error") answer.reject(new Error(message.error.message));
      else known[seat] = message.match ?? applyPatch(known[seat], message.patch);
    }),
  );
  while (!known[0] || !known[1]) await sleep(5);
  return {
    known,
    async trip({ seat, command }) {
      answer = Promise.withResolvers();
      const start = performance.now();
      sockets[seat].send(JSON.stringify({ type: "command", id: `c${serial++}`, command }));
      await answer.promise;
      return performance.now() - start;
    },
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}

async function record(site, seed, trips) {
  const random = Random.seeded("bench", seed);
  const { known, trip, close } = await open(site, seed);
  const moves = [];
  for (let seat = 0; known[seat].status !== "over"; ) {
    if (known[seat].awaiting[0] !== seat) {
      seat = 1 - seat;
      await sleep(5);
      continue;
    }
    const legal = realms.legal(known[seat].view, null);
    const wanted = legal.filter(({ type }) => type !== "endTurn" || random.chance(0.3));
    moves.push({ seat, command: random.pick(wanted.length > 0 ? wanted : legal) });
    trips.push(await trip(moves.at(-1)));
  }
  close();
  return moves;
}

/** Median milliseconds with the time to choose a move between commands, and a way to time them without. */
export async function recordRealms(site) {
  const [chosen, matches] = [[], []];
  while (chosen.length < COMMANDS) matches.push(await record(site, `${matches.length}`, chosen));
  const replay = async () => {
    const trips = [];
    for (const [seed, moves] of matches.entries()) {
      const { trip, close } = await open(site, `${seed}`);
      for (const move of moves) trips.push(await trip(move));
      close();
    }
    return median(trips);
  };
  return { chosen: median(chosen), replay };
}
