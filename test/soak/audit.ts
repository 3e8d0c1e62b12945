// The soak's four checks, on a match that is over.
import assert from "node:assert/strict";
import { digest } from "../../src/sdk/game/digest.ts";
import { replayOf } from "../support/replay.ts";

function commandsOnce(inputs, witnesses) {
  const stored = inputs
    .flatMap((input) => (input.type === "tick" ? input.commands : [input]))
    .flatMap(({ id, command }) => (id && command ? [id] : []));
  assert.deepEqual(stored, [...new Set(stored)], "A command was played twice");
  const acknowledged = witnesses.flatMap((witness) => [...witness.acknowledged]);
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

async function toldTheTruth(witness) {
  assert.deepEqual(witness.faults, [], "A command failed");
  const final = await witness.direct.read();
  assert.deepEqual(witness.match.value, final, "A client does not end with the server's view");
  const history = await replayOf(witness.direct, "after=0");
  assert.deepEqual(history.at(-1), final, "The replay does not end in the final state");
  const stored = new Map(history.map((reply) => [reply.version, digest(reply)]));
  for (const [version, shown] of witness.shown)
    assert.equal(shown, stored.get(version), `Version ${version} was shown, then taken back`);
  return witness.shown.size;
}

/** Throws at the first broken promise. Otherwise it returns how much it checked. */
export async function audit(site, { id, witnesses }) {
  const inputs = await site.ok(`/api/soak/${id}/inputs`);
  let views = 0;
  for (const witness of witnesses) views += await toldTheTruth(witness);
  const ticks = ticksInOrder(inputs);
  return { matches: 1, commands: commandsOnce(inputs, witnesses), ticks, views };
}

/** Straight after a restart, the server must be no further back than anything that it has shown. */
export async function nothingTakenBack({ witnesses }) {
  for (const { match, direct } of witnesses) {
    const shown = match.value;
    const { version, tick } = await direct.read();
    if (shown) assert.ok(version >= shown.version && tick >= shown.tick, "A step was taken back");
  }
}
