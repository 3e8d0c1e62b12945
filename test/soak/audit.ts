// The soak test makes these four checks on each match that is over.
import assert from "node:assert/strict";
import { digest } from "../../src/sdk/game/digest.ts";
import { replayOf } from "../support/replay.ts";

function commandsOnce(inputs, viewers) {
  const stored = inputs
    .flatMap((input) => (input.type === "tick" ? input.commands : [input]))
    .flatMap(({ id, command }) => (id && command ? [id] : []));
  assert.deepEqual(stored, [...new Set(stored)], "A command was played twice");
  const acknowledged = viewers.flatMap((watcher) => [...watcher.acknowledged]);
  const lost = acknowledged.filter((id) => !stored.includes(id));
  assert.deepEqual(lost, [], "An acknowledged command is gone");
  return acknowledged.length;
}

function ticksInOrder(inputs) {
  const ticks = inputs.filter(({ type }) => type === "tick").map(({ tick }) => tick);
  const expected = ticks.map((_, index) => index + 1);
  assert.deepEqual(ticks, expected, "A tick was skipped or run twice");
  return ticks.length;
}

async function toldTheTruth(watcher) {
  assert.deepEqual(watcher.faults, [], "A command failed");
  const final = await watcher.direct.read();
  assert.deepEqual(watcher.reply.value, final, "A client does not end with the server's view");
  const history = await replayOf(watcher.direct, "after=0");
  assert.deepEqual(history.at(-1), final, "The replay does not end in the final state");
  const stored = new Map(history.map((reply) => [reply.version, digest(reply)]));
  for (const [version, shown] of watcher.shown)
    assert.equal(shown, stored.get(version), `Version ${version} was shown, then taken back`);
  return watcher.shown.size;
}

/** Throws at the first check that fails. Otherwise it returns how much it checked. */
export async function audit(site, { id, viewers }) {
  const inputs = await site.ok(`/api/soak/${id}/inputs`);
  let views = 0;
  for (const watcher of viewers) views += await toldTheTruth(watcher);
  const ticks = ticksInOrder(inputs);
  return { matches: 1, commands: commandsOnce(inputs, viewers), ticks, views };
}

/** Straight after a restart, the server must be no further back than anything that it has shown. */
export async function nothingTakenBack({ viewers }) {
  for (const { reply, direct } of viewers) {
    const shown = reply.value;
    const { version, tick } = await direct.read();
    if (shown) assert.ok(version >= shown.version && tick >= shown.tick, "A step was taken back");
  }
}
