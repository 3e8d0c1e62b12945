// Starts a real server behind a bad network, and offers ways to kill, evict and reset it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../src/sdk/game/random.ts";
import { client } from "../support/client.ts";
import { startProxy } from "../support/proxy.ts";
import { startSite } from "../support/site.ts";
import { fetchPlain, patientClient } from "./patience.ts";

const CHANCES = { drop: 0.03, repeat: 0.1, delay: 0.25, loseReply: 0.03 };
const LONGEST_DELAY = 400;
const LONGEST_WARNING = 300;

function badNetwork(random, counts) {
  const happens = (fault, counter) => random.chance(CHANCES[fault]) && ++counts[counter] > 0;
  return {
    mangle(deliver) {
      counts.messages++;
      if (happens("drop", "dropped")) return;
      for (let copies = happens("repeat", "repeated") ? 2 : 1; copies > 0; copies--) {
        if (happens("delay", "delayed")) setTimeout(deliver, random.int(1, LONGEST_DELAY));
        else deliver();
      }
    },
    loseReply: () => happens("loseReply", "lostReplies"),
  };
}

export const noFaults = () => ({
  ...{ kills: 0, evictions: 0, resets: 0 },
  ...{ messages: 0, dropped: 0, repeated: 0, delayed: 0, lostReplies: 0 },
});

/** `options` are those of `startSite`. Each fault is added to `counts`. */
export async function startFaults(options, seed, counts) {
  const site = await startSite(options);
  const proxy = await startProxy(site.url, badNetwork(Random.seeded(seed, "network"), counts));
  const warnings = Random.seeded(seed, "warnings");
  const stopped = new AbortController();
  const direct = patientClient(site.url, stopped.signal);
  const control = (path) => fetch(`${readFileSync(join(site.data, "controls"), "utf8")}/${path}`);
  let kills = 0;
  let nextKill = Promise.withResolvers();
  return {
    /** This reaches the server without the bad network, and tries once. */
    site: client((path, init) => fetchPlain(site.url + path, init)),
    /** These two repeat a request until it is answered. The second goes through the bad network. */
    direct,
    remote: patientClient(proxy.url, stopped.signal),
    url: proxy.url,

    /** Like hibernation, this clears a match's memory and keeps its sockets. A busy object may refuse. */
    async evict({ id }) {
      if ((await control(`evict/${id}`)).ok) counts.evictions++;
    },

    /** Like a deploy, this clears memory, sockets and waiting commands. */
    async reset({ binding = "MATCH", id }) {
      await site.ok(`/api/soak/${binding}/${id}/reset`, { body: {} });
      counts.resets++;
    },

    /**
     * Gives true shortly before a kill, so that it interrupts the work that follows, or false if none will come.
     * It waits for one kill in `every`, counted from the first after the upgrade's own.
     */
    async killIsNear(every) {
      while (await nextKill.promise) if ((kills - 1) % every === 0) return true;
      return false;
    },

    /** SIGKILL goes to workerd, which holds all the data, and with `isWhole` also to the process that started it. */
    async kill(isWhole) {
      nextKill.resolve(true);
      nextKill = Promise.withResolvers();
      await sleep(warnings.int(0, LONGEST_WARNING));
      if (isWhole) await site.restart();
      else assert.ok((await control("kill")).ok, "workerd did not start again");
      kills++;
      counts.kills++;
    },

    endKills: () => nextKill.resolve(false),

    async stop() {
      stopped.abort();
      proxy.stop();
      await site.stop();
    },
  };
}
