import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { profileId } from "../../src/server/profile/identity.ts";
import { ADD, PASS } from "../support/toys.ts";
import { pushDevice, pushServices } from "../support/workerd/push.ts";
import { call, connect, createMatch, DAY, ok, pass, until } from "../support/workerd/workerd.ts";

globalThis.fetch = pushServices;

/** A match whose second seat is alerted. */
async function alerted(settings, more, game = "turns") {
  const match = await createMatch(game, ["human", "human"], settings);
  const profile = randomBytes(16).toString("hex");
  const device = await pushDevice();
  await ok("/api/profile/subscribe", { token: profile, body: { ...device.subscription, ...more } });
  await match.players[1].post("follow", { profile });
  const subscriptions = () =>
    runInDurableObject(
      env.PLAYER.getByName(profileId(profile)),
      (_, { storage }) => storage.kv.get("profile").subscriptions.length,
    );
  return { match, device, profile, subscriptions };
}

test("a turn and its reminder arrive encrypted, in the device's words, signed by the site's own key", async () => {
  const { match, device } = await alerted(
    { clock: { seconds: 3 * 86_400, onExpiry: "ask" } },
    { sentences: { turn: "Du bist dran." } },
  );
  await match.players[0].send(ADD);
  await match.players[0].send(PASS);
  await until(() => device.received.length > 0);
  await pass(match, 2.5 * DAY);
  await until(() => device.received.length > 1);
  const common = { match: match.id, title: "Toy", signedBy: (await ok("/api/push")).publicKey };
  expect(device.received).toEqual([
    { ...common, kind: "turn", body: "Du bist dran." },
    { ...common, kind: "reminder", body: "Your time is running out." },
  ]);
  // Firefox on Android takes about 3,000 bytes.
  expect(device.longest).toBeLessThan(1000);
});

test("a seat whose page is on the screen is not alerted, until the page is hidden", async () => {
  const { match, device } = await alerted();
  const [first, second] = match.players;
  const page = await connect(match, second);
  page.send({ type: "visible", visible: true });
  await page.flush();
  await first.send(PASS);
  page.send({ type: "visible", visible: false });
  await page.flush();
  await first.post("resign");
  await first.post("rematch");
  await until(() => device.received.length >= 2);
  expect(device.received.map(({ kind }) => kind).sort()).toEqual(["over", "rematch"]);
});

test("a player is told that their time ran out", async () => {
  const { match, device } = await alerted({ clock: { seconds: 60, onExpiry: "skip" } });
  await pass(match, 121_000);
  await until(() => device.received.some(({ kind }) => kind === "missed"));
});

test("Chrome's second push service is accepted", async () => {
  const { subscription } = await pushDevice("jmt17.google.com");
  const token = randomBytes(16).toString("hex");
  expect((await call("/api/profile/subscribe", { token, body: subscription })).status).toBe(200);
});

test("a dead subscription is dropped, and a browser that offers it again is told to renew it", async () => {
  const { match, device, profile, subscriptions } = await alerted();
  expect(await subscriptions()).toBe(1);
  device.answer = () => 410;
  await match.players[0].send(PASS);
  await until(async () => (await subscriptions()) === 0);
  const again = await ok("/api/profile/subscribe", { token: profile, body: device.subscription });
  expect([again, await subscriptions()]).toEqual([{ dead: true }, 0]);
});

test("a push service that hangs, and then fails, delays no move and loses no subscription", async () => {
  const { match, device, subscriptions } = await alerted();
  let released = false;
  device.answer = () => until(() => released).then(() => 500);
  await match.players[0].send(PASS);
  await until(() => device.received.length > 0);
  await match.players[1].send(PASS);
  released = true;
  await match.players[0].send(PASS);
  await until(() => device.received.length > 1);
  expect(await subscriptions()).toBe(1);
});

test.each([
  "https://push.invalid/a",
  "http://fcm.googleapis.com/a",
  "https://fcm.googleapis.com.invalid/a",
  "https://fcm.googleapis.com@push.invalid/a",
  "https://push.invalid/.push.apple.com/a",
])("%s is no push service", async (endpoint) => {
  const { subscription } = await pushDevice();
  const { status, body } = await call("/api/profile/subscribe", {
    token: "0".repeat(32),
    body: { ...subscription, endpoint },
  });
  expect([status, body.error.message]).toEqual([
    400,
    expect.stringContaining("not a known browser push service"),
  ]);
});

test("a seat that finishes a round last, and is awaited again at once, is alerted", async () => {
  const { match, device } = await alerted({}, {}, "orders");
  for (const player of match.players) await player.send(PASS);
  await until(() => device.received.length > 0);
  expect(device.received.map(({ kind }) => kind)).toEqual(["turn"]);
});
