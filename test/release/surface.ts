// Reads everything that outside programs rely on from a running server and from the built command line.
import { execFile } from "node:child_process";
import { on } from "node:events";
import { promisify } from "node:util";
import { z } from "zod";
import { clientMessage } from "../../src/engine/api/schemas/match.ts";
import { PROBLEMS } from "../../src/engine/problems.ts";
import { addFacts } from "./facts.ts";

const ECONOMY = "src/games/village/economies/woodcutters.txt";
const JSON_RUNS = [
  ["simulate", "beasts", "--bots", "easy,easy,easy", "--games", "1"],
  ["run", "worms", "examples/worms/gunner.txt"],
  ["check", ECONOMY],
];

const schemaIn = (part) => part?.content?.["application/json"]?.schema;
const cli = async (...args) =>
  (await promisify(execFile)(process.execPath, ["dist/cli.js", ...args])).stdout;

async function addRoutes(facts, site) {
  const { paths } = await site.ok("/api/openapi.json");
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { parameters = [], requestBody, responses }] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path}`;
      const query = parameters.filter((parameter) => parameter.in === "query");
      const properties = Object.fromEntries(query.map(({ name, schema }) => [name, schema]));
      const required = query.filter((parameter) => parameter.required).map(({ name }) => name);
      addFacts(facts, `${route} query`, { properties, required }, "input");
      addFacts(facts, `${route} body`, schemaIn(requestBody), "input");
      for (const [status, response] of Object.entries(responses)) {
        const name = status === "default" ? "refusal" : `${route} ${status}`;
        addFacts(facts, name, schemaIn(response) ?? {}, "output");
      }
    }
  }
  for (const [code, [status]] of Object.entries(PROBLEMS)) facts[`error ${status} ${code}`] = true;
}

async function addGames(facts, site) {
  for (const { id, seats, bots, options } of await site.ok("/api/games")) {
    addFacts(facts, `${id} seats`, { minimum: seats.min, maximum: seats.max }, "input");
    addFacts(facts, `${id} bot`, { enum: bots }, "input");
    addFacts(facts, `${id} options`, options, "input");
    addFacts(facts, `${id} command`, await site.ok(`/api/games/${id}/commands`), "input");
  }
}

/** Speaks as a program of the first release does, and notes the fields of each kind of answer. */
async function addSocket(facts, site) {
  addFacts(facts, "socket up", z.toJSONSchema(clientMessage, { io: "input" }), "input");
  const { id, players } = await site.createMatch("realms", ["human", "human"]);
  const url = `${site.url.replace("http", "ws")}/api/matches/${id}/socket`;
  const socket = new WebSocket(url, ["matchstick.v1", `token.${players[0].token}`]);
  const endTurn = (name) =>
    JSON.stringify({ type: "command", id: name, command: { type: "endTurn" } });
  socket.onopen = () => {
    for (const message of ["ping", endTurn("in turn"), endTurn("out of turn")])
      socket.send(message);
  };
  const awaited = new Set(["pong", "in turn", "out of turn"]);
  for await (const [{ data }] of on(socket, "message", { signal: AbortSignal.timeout(60_000) })) {
    const message = data === "pong" ? { type: data } : JSON.parse(data);
    for (const field of Object.keys(message)) facts[`socket down<${message.type}>.${field}`] = true;
    awaited.delete(message.id ?? message.type);
    if (awaited.size === 0) break;
  }
  socket.close();
}

async function addCommandLine(facts, words = []) {
  const [help, commands = ""] = (await cli(...words, "--help")).split("\nCommands:\n");
  const name = ["matchstick", ...words].join(" ");
  facts[name] = true;
  for (const [, flag] of help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm))
    facts[`${name} ${flag}`] = true;
  for (const [, word] of commands.matchAll(/^ {2}(?!help)(\w+)/gm))
    await addCommandLine(facts, [...words, word]);
}

export async function surfaceOf(site) {
  const facts = {};
  for (const add of [addRoutes, addGames, addSocket]) await add(facts, site);
  await addCommandLine(facts);
  for (const args of JSON_RUNS) {
    for (const field of Object.keys(JSON.parse(await cli(...args, "--json"))))
      facts[`matchstick ${args[0]} --json .${field}`] = true;
  }
  return facts;
}
