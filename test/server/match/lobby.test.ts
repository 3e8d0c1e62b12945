import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  connect,
  createMatch,
  ok,
  refusalOf,
  viewer,
  wait,
} from "../../support/workerd/workerd.ts";

const MINUTE = 60_000;

test("a player can leave a lobby, which frees their seat and shuts their token out", async () => {
  const match = await createMatch("turns", ["human", "human"], { join: 1 });
  const [player] = match.players;
  const socket = await connect(match, player);
  await player.post("leave");
  expect(await socket.closed).toBe(4401);
  expect((await match.spectator.post("join", { name: "Next" })).seat).toBe(0);
});

test("a player can start a lobby after five quiet minutes, unless the host is there", async () => {
  const match = await createMatch("turns", ["human", "human", "human"], { join: 2 });
  const [hostsSeat, guest] = match.players;
  const profile = randomBytes(16).toString("hex");
  await hostsSeat.post("follow", { profile, hostToken: match.host.token });
  expect((await guest.read()).startableAt).toBe(Date.now() + 5 * MINUTE);
  expect(refusalOf(await guest.tryPost("start"))).toEqual([403, "host_required"]);
  wait(5 * MINUTE);
  await hostsSeat.read();
  expect(refusalOf(await guest.tryPost("start"))).toEqual([409, "host_present"]);
  wait(MINUTE);
  expect(refusalOf(await match.spectator.tryPost("start"))).toEqual([401, "token_required"]);
  await guest.post("start");
  expect(await guest.read()).toMatchObject({ status: "playing", startableAt: null });
});

test("names that look alike are numbered, and one that looks like a bot's is marked", async () => {
  const names = ["Ann", "Ann", "\u0410nn\u200b", "Hard bot", "Nguyễn Thị Ánh"];
  const { spectator } = await createMatch(
    "turns",
    names.map(() => "human"),
    { join: 0 },
  );
  for (const name of names) await spectator.post("join", { name });
  const { seats } = await spectator.read();
  expect(seats.map(({ namesake }) => namesake)).toEqual([1, 2, 3, 1, 1]);
  expect(seats.map(({ botLike }) => botLike)).toEqual([false, false, false, true, false]);
});

test("a name keeps at most three accents on a letter", async () => {
  const { spectator } = await createMatch("turns", ["human"], { join: 0 });
  await spectator.post("join", { name: `Z${"\u0301\u0316\u0334".repeat(4)}` });
  expect((await spectator.read()).seats[0].name).toBe("Z\u0301\u0316\u0334");
});

test("players pause by agreement, one can say no, and any can resume", async () => {
  const [first, second] = (await createMatch("turns", ["human", "human", "easy"])).players;
  await first.post("pause/ask");
  expect(await second.read()).toMatchObject({ status: "playing", pauseAsked: [0] });
  await second.post("pause/ask", { on: false });
  await second.post("pause/ask");
  expect(await first.read()).toMatchObject({ status: "playing", pauseAsked: [1] });
  await first.post("pause/ask");
  expect(await first.read()).toMatchObject({
    status: "paused",
    pausedBy: "player",
    pauseAsked: [],
  });
  await second.post("resume");
  expect((await first.read()).status).toBe("playing");
});

describe("a rematch", () => {
  const seats = [0, 1, 1, 0].map((team) => ({ kind: "human", team }));

  async function finished() {
    const match = await createMatch("epochs", seats);
    await match.host.post("end");
    return match;
  }

  test("has the same people in the same teams, whatever the order of their taps", async () => {
    const { players } = await finished();
    let id;
    for (const seat of [2, 0, 3, 1]) ({ id } = await players[seat].post("rematch", { join: true }));
    const views = await Promise.all(players.map(({ token }) => viewer(id, token).read()));
    expect(views.map(({ seat }) => seat)).toEqual([0, 1, 2, 3]);
    expect(views[0].seats.map(({ name, team }) => [name, team])).toEqual(
      seats.map(({ team }, seat) => [`Player ${seat + 1}`, team]),
    );
  });

  test("gives a player's second device that player's seat", async () => {
    const match = await finished();
    const [first, second] = match.players;
    const { token, number } = await match.spectator.post("claims", { seat: 0 });
    await first.post("claims/settle", { seat: 0, number, approve: true });
    const { id } = await first.post("rematch", { join: true });
    await viewer(match.id, token).post("rematch", { join: true });
    const next = await viewer(id, token).read();
    expect(next.seat).toBe(0);
    expect(next.seats[1]).toMatchObject({ name: null, reservedFor: "Player 2" });
    const { matches } = await ok("/api/summaries", {
      body: { matches: [{ id: match.id, token: second.token }] },
    });
    expect(matches[0].rematch).toBe(id);
  });

  test("seats a program that joins by name where that name sat", async () => {
    const { id } = await (await finished()).host.post("rematch");
    expect((await viewer(id).post("join", { name: "Player 3" })).seat).toBe(2);
  });
});
