import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { ADD } from "../support/toys.ts";
import app from "../support/workerd/worker.ts";
import {
  call,
  connect,
  createMatch,
  meter,
  ORIGIN,
  ok,
  refusalOf,
  request,
  wait,
} from "../support/workerd/workerd.ts";

const human = { kind: "human" };
const realms = { game: "realms", seats: [human, human] };

describe("creating a match", () => {
  test("gives 128-bit secrets and an invite without one", async () => {
    const { status, body } = await call("/api/matches", { body: realms });
    expect(status).toBe(201);
    expect(body.id).toMatch(/^[0-9a-f]{32}$/);
    expect(body.hostToken).toMatch(/^[0-9a-f]{32}$/);
    expect(body.inviteUrl).toBe(`${ORIGIN}/m/${body.id}`);
  });

  test.each([
    ["{not json", 400, "malformed_json", "JSON"],
    ["[]", 400, "invalid_request", "object"],
    [`${"[".repeat(5000)}${"]".repeat(5000)}`, 400, "invalid_request", "nests"],
    [{ ...realms, game: "chess" }, 400, "unknown_game", "chess"],
    [{ ...realms, game: "constructor" }, 400, "unknown_game", "realms"],
    [{ ...realms, options: { size: 25 } }, 400, "invalid_options", "size"],
    [{ ...realms, options: { sise: 16 } }, 400, "invalid_options", "sise"],
    [{ ...realms, seats: Array(5).fill(human) }, 400, "seat_count", "1 to 4"],
    [{ ...realms, seats: [human, { kind: "bot", level: "god" }] }, 400, "unknown_bot", "easy"],
    [{ game: "turns", seats: [{ ...human, team: 0 }, human] }, 400, "no_teams", "teams"],
    [{ ...realms, seed: 7 }, 400, "invalid_request", "seed"],
    [{ ...realms, seed: "x".repeat(300_000) }, 413, "body_too_large", "256 KB"],
  ])("refuses case %#, and names the cause", async (body, status, code, cause) => {
    const answer = await call("/api/matches", { body });
    expect(refusalOf(answer)).toEqual([status, code]);
    expect(answer.body.error.message).toContain(cause);
  });

  test("a repeat with the same key gets the same match and the same seat", async () => {
    const body = { ...realms, key: "a random key" };
    const first = await ok("/api/matches", { body });
    expect(await ok("/api/matches", { body })).toEqual(first);
    const join = () =>
      ok(`/api/matches/${first.id}/join`, { body: { name: "One", key: "another" } });
    expect(await join()).toEqual(await join());
    expect((await ok(`/api/matches/${first.id}`)).status).toBe("lobby");
  });

  test("a site with a host key wants it", async () => {
    const create = (headers) =>
      app.request(
        "/api/matches",
        { method: "POST", headers, body: JSON.stringify(realms) },
        { ...env, HOST_KEY: "clé 7" },
      );
    expect((await create({})).status).toBe(401);
    expect((await create({ "X-Host-Key": "wrong" })).status).toBe(401);
    expect((await create({ "X-Host-Key": encodeURIComponent("clé 7") })).status).toBe(201);
  });
});

describe("a bad request to a match names its cause and changes nothing", () => {
  test.each([
    ["malformed JSON", 0, "{", 400, "malformed_json"],
    ["no id", 0, { command: { type: "endTurn" } }, 400, "invalid_request"],
    [
      "an id of 65 characters",
      0,
      { id: "x".repeat(65), command: { type: "endTurn" } },
      400,
      "invalid_request",
    ],
    ["an unknown command", 0, { id: "a", command: { type: "win" } }, 400, "invalid_command"],
    [
      "a command against the rules",
      0,
      { id: "a", command: { type: "research", tech: "mining" } },
      422,
      "needs_tech",
    ],
    ["a move out of turn", 1, { id: "a", command: { type: "endTurn" } }, 409, "not_your_turn"],
    ["a wrong token", "wrong", { id: "a", command: { type: "endTurn" } }, 401, "unknown_token"],
    ["no token", undefined, { id: "a", command: { type: "endTurn" } }, 401, "token_required"],
    ["an oversized body", 0, { id: "a", command: "x".repeat(262_144) }, 413, "body_too_large"],
  ])("%s", async (_, who, body, status, code) => {
    const match = await createMatch("realms", ["human", "human"]);
    const before = [await match.players[0].read(), meter(match).rows];
    const token = match.players[who]?.token ?? who;
    expect(refusalOf(await call(`/api/matches/${match.id}/commands`, { token, body }))).toEqual([
      status,
      code,
    ]);
    expect([await match.players[0].read(), meter(match).rows]).toEqual(before);
  });

  test.each(["", "  ", "x".repeat(41), "a\nb", "\u202eflip", 7])("the name %j", async (name) => {
    const { spectator } = await createMatch("realms", ["human"], { join: 0 });
    const answer = await spectator.tryPost("join", { name });
    expect(refusalOf(answer)).toEqual([400, "invalid_request"]);
    expect(answer.body.error.message).toContain("name");
    expect((await spectator.read()).status).toBe("lobby");
  });

  test("an unknown match stores nothing", async () => {
    const id = "0".repeat(32);
    expect(refusalOf(await call(`/api/matches/${id}`))).toEqual([404, "unknown_match"]);
    expect(refusalOf(await call("/api/matches/short"))).toEqual([404, "unknown_match"]);
    expect(meter({ id }).rows).toBe(0);
  });

  test("only the host may start, end or reissue", async () => {
    const { players, spectator } = await createMatch("realms", ["human", "human"], { join: 1 });
    for (const route of ["start", "end", "seats/0/reissue"]) {
      expect(refusalOf(await players[0].tryPost(route))).toEqual([403, "host_required"]);
      expect(refusalOf(await spectator.tryPost(route))).toEqual([401, "token_required"]);
    }
  });
});

describe("limits, just under and far over", () => {
  test("a name of 40 characters", async () => {
    const { spectator } = await createMatch("turns", ["human"], { join: 0 });
    await spectator.post("join", { name: "é".repeat(40) });
    expect((await spectator.read()).seats[0].name).toBe("é".repeat(40));
  });

  test("a body of 256 KB", async () => {
    const padded = (bytes) => ({ body: JSON.stringify(realms).padEnd(bytes) });
    expect((await call("/api/matches", padded(262_144))).status).toBe(201);
    expect((await call("/api/matches", padded(5_000_000))).status).toBe(413);
  });

  test("a socket message of 64 KB", async () => {
    const match = await createMatch("turns", ["human"]);
    const socket = await connect(match, match.players[0]);
    const padded = (id, bytes) =>
      JSON.stringify({ type: "command", id, command: ADD }).padEnd(bytes);
    socket.send(padded("over", 900_000));
    expect((await socket.take(({ type }) => type === "error")).error.message).toContain("64 KB");
    socket.send(padded("under", 65_536));
    expect((await socket.take(({ id }) => id === "under")).type).toBe("ack");
  });

  test("a flooding seat gets 200 commands, then 30 a second, and holds up nobody else", async () => {
    const match = await createMatch("turns", ["human", "human"]);
    const socket = await connect(match, match.players[0]);
    const flood = async (name, count) => {
      const answers = await Promise.all(
        Array.from({ length: count }, (_, index) => socket.command(name + index, ADD)),
      );
      return answers.filter(({ type }) => type === "ack").length;
    };
    expect(await flood("a", 300)).toBe(200);
    const refused = await match.players[0].trySend(ADD);
    expect(refusalOf(refused)).toEqual([429, "too_fast"]);
    expect(refused.headers.get("Retry-After")).toBe("5");
    wait(1000);
    expect(await flood("b", 50)).toBe(30);
    await match.players[1].post("resign");
  });

  test("at 200 sockets a spectator is refused, and gives way to a player", async () => {
    const match = await createMatch("turns", ["human"]);
    const crowd = [];
    while (crowd.length < 200) crowd.push(await connect(match));
    expect(crowd.filter(({ refused }) => refused)).toEqual([]);
    expect((await connect(match)).refused).toMatchObject({ status: 429, code: "too_many_sockets" });
    const player = await connect(match, match.players[0]);
    expect((await player.command("a", ADD)).type).toBe("ack");
  });
});

test("the OpenAPI document lists every route", async () => {
  const { paths } = await ok("/api/openapi.json");
  const served = app.routes.filter(({ path }) => path.startsWith("/api/"));
  const missing = served.filter(
    ({ path, method }) => !paths[path.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()],
  );
  expect(served.length).toBeGreaterThan(20);
  expect(missing).toEqual([]);
});

test("the games are listed with their options as JSON Schema", async () => {
  const [first] = await ok("/api/games");
  expect(first).toMatchObject({
    id: "realms",
    title: "Realms",
    realTime: false,
    seats: { min: 1, max: 4 },
  });
  expect(first.options.properties.size).toMatchObject({
    type: "integer",
    minimum: 12,
    maximum: 24,
    default: 16,
  });
  expect((await request("/api/nothing")).status).toBe(404);
});

test("a client that has the options and the level is not sent them again", async () => {
  const match = await createMatch("worms", ["human", "human"]);
  const [me] = match.players;
  const whole = await me.read();
  const slim = { ...whole, options: null, level: null };
  expect(whole.level.edges.length).toBeGreaterThan(0);
  expect(await ok(`/api/matches/${match.id}?have=options`, { token: me.token })).toEqual({
    ...whole,
    options: null,
  });
  expect(await me.get("updates?have=options,level")).toEqual({
    updates: [{ type: "full", match: slim }],
  });
  expect((await me.get(`replay?after=${whole.version}&have=options,level`)).first).toEqual(slim);
  const socket = await connect(match, me, "?have=options,level");
  socket.send({ type: "sync" });
  expect(await socket.flush()).toEqual(
    [slim, slim].map((reply) => ({ type: "full", match: reply })),
  );
});
