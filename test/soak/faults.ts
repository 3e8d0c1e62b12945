// Starts a real server behind a bad network, and offers ways to kill, evict and reset it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../src/sdk/game/random.ts";
import { siteOn } from "../support/bundle.ts";
import { startProxy } from "../support/proxy.ts";
import { startSite } from "../support/site.ts";

const CHANCES = { drop: 0.03, repeat: 0.1, delay: 0.25, loseReply: 0.03 };
const LONGEST_DELAY = 400;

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

export async function startFaults(seed) {
  const counts = {
    ...{ kills: 0, evictions: 0, resets: 0 },
    ...{ messages: 0, dropped: 0, repeated: 0, delayed: 0, lostReplies: 0 },
  };
  const site = await startSite(await siteOn("test/soak/worker.ts", "dist/soak-worker.js"));
  const proxy = await startProxy(site.url, badNetwork(Random.seeded(seed, "network"), counts));
  return {
    counts,
    /** This reaches the server directly, without the bad network. */
    site,
    url: proxy.url,

    /** Like hibernation, this clears memory and keeps sockets. A busy object may refuse. */
    async evict(match) {
      const evictions = readFileSync(join(site.data, "evictions"), "utf8");
      if ((await fetch(`${evictions}/${match.id}`)).ok) counts.evictions++;
    },

    /** Like a deploy, this clears memory, sockets and waiting commands. */
    async reset(match) {
      await site.ok(`/api/soak/${match.id}/reset`, { body: {} });
      counts.resets++;
    },

    async kill() {
      await site.restart();
      counts.kills++;
    },

    async stop() {
      proxy.stop();
      await site.stop();
    },
  };
}
