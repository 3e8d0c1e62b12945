// The soak test makes these checks on each match that is over.
import assert from "node:assert/strict";
import { replayOf } from "../support/replay.ts";
import { fingerprint } from "./fingerprint.ts";

export const WITHOUT_LEVEL = "?have=options,level";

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

/** Every piece's program prints 1, 2, 3 and so on from a variable. Returns how far they counted, by language. */
function variablesLast(journals) {
  const counted = {};
  for (const { language = "script", prints, notes } of journals) {
    assert.deepEqual(Object.values(notes), [], `A program in ${language} failed or was restarted`);
    const reached = new Map();
    for (const { name, value } of Object.values(prints)) {
      const next = (reached.get(name) ?? 0) + 1;
      assert.equal(Number(value), next, `A variable in ${language} was lost, or changed twice`);
      reached.set(name, next);
    }
    counted[language] = (counted[language] ?? 0) + Object.keys(prints).length;
  }
  return counted;
}

/** Returns how many commands people sent while both of them were awaited. */
function commandsTogether(steps) {
  const isShared = ({ input, awaited }) => input.id && awaited.includes(0) && awaited.includes(1);
  return steps.filter(isShared).length;
}

/** A migration raises the version of the reply before it, and has no row of its own in the log. */
function withMigration(history) {
  const next = history.findIndex(({ version }, index) => version > history[index - 1]?.version + 1);
  if (next < 0) return history;
  return [...history, { ...history[next - 1], version: history[next].version - 1 }];
}

async function toldTheTruth(watcher, isMigrated) {
  assert.deepEqual(watcher.faults, [], "A command failed");
  const final = await watcher.direct.read();
  assert.deepEqual(watcher.reply.value, final, "A client does not end with the server's view");
  const history = await replayOf(watcher.direct, "after=0");
  assert.deepEqual(history.at(-1), final, "The replay does not end in the final state");
  const replies = isMigrated ? withMigration(history) : history;
  const stored = new Map(replies.map((reply) => [reply.version, fingerprint(reply)]));
  for (const [version, shown] of watcher.shown)
    assert.equal(shown, stored.get(version), `Version ${version} was shown, then taken back`);
  return watcher.shown.size;
}

/** Throws at the first check that fails. Otherwise it returns how much it checked. */
export async function audit(site, { id, viewers, recorded }) {
  const { steps, journals } = await site.ok(`/api/soak/MATCH/${id}/log`);
  const inputs = steps.map(({ input }) => input);
  let views = 0;
  for (const watcher of viewers) views += await toldTheTruth(watcher, Boolean(recorded));
  return {
    matches: 1,
    commands: commandsOnce(inputs, viewers),
    together: commandsTogether(steps),
    ticks: ticksInOrder(inputs),
    views,
    ...variablesLast(journals),
  };
}

/** Straight after a restart, the server must be no further back than anything that it has shown. */
export async function nothingTakenBack({ viewers }) {
  for (const { reply, direct } of viewers) {
    const shown = reply.value;
    const { version, tick } = await direct.read(WITHOUT_LEVEL);
    if (shown) assert.ok(version >= shown.version && tick >= shown.tick, "A step was taken back");
  }
}
