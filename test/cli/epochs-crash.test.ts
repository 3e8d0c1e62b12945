// Uses the real scheduler, and a real SIGKILL while commands are in flight.
import { expect, onTestFinished, test } from "vitest";
import { startSite } from "../support/site.ts";

const PATIENT = { timeout: 60_000, interval: 100 };

test("after a kill, ticks resume, none that was seen is taken back, and no acknowledged command is lost", async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const match = await site.createMatch("epochs", ["human", "human"], { options: { men: 500 } });
  const [player] = match.players;
  const { level } = await player.read();
  const starts = [...level.sectors.keys()].filter((id) => level.sectors[id].start);
  await Promise.all(
    match.players.map((seat, index) => seat.trySend({ type: "choose", sector: starts[index] })),
  );
  await expect.poll(async () => (await player.read()).view.phase, PATIENT).toBe("playing");

  // Each order puts one man in the field, so the army counts the orders that were carried out.
  const sector = (await player.read()).view.seats[0].start;
  const command = { type: "deploy", sector, to: sector, troops: { unarmed: 1 } };
  const army = ({ view }) => view.sectors[sector].armies[0]?.unarmed ?? 0;
  const sent = [];
  const acknowledged = new Map();
  const seen = new Map();
  const send = async (id) => acknowledged.set(id, (await player.send(command, { id })).version);
  const watch = async () => {
    const reply = await player.read();
    if (seen.has(reply.tick)) expect(reply.view).toEqual(seen.get(reply.tick));
    expect(reply.tick).toBeGreaterThanOrEqual(Math.max(0, ...seen.keys()));
    expect(reply.view.step).toBe(reply.tick);
    seen.set(reply.tick, reply.view);
    return reply;
  };

  for (let crash = 0; crash < 2; crash++) {
    const batch = (name) => Array.from({ length: 5 }, (_, index) => `${name} ${crash} ${index}`);
    const [safe, doubtful] = [batch("safe"), batch("doubtful")];
    sent.push(...safe, ...doubtful);
    await Promise.all(safe.map(send));
    const inFlight = Promise.allSettled(doubtful.map(send));
    const before = await watch();
    await site.kill();
    await inFlight;
    await site.revive();

    expect(army(await watch())).toBeGreaterThanOrEqual(acknowledged.size);
    const answers = [...acknowledged];
    await Promise.all(sent.map(send));
    expect(answers.map(([id]) => [id, acknowledged.get(id)])).toEqual(answers);
    for (let reply = await watch(); reply.tick < before.tick + 3; reply = await watch()) {
      await player.read(`?after=${reply.version}`);
    }
    expect(army(await watch())).toBe(sent.length);
  }
});
