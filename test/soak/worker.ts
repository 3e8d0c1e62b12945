// The Worker that serves a release's stored data, with two routes that only the soak has.
import { MATCH_FORMAT } from "../../src/engine/match/migrations.ts";
import { games } from "../../src/games/index.ts";
import { createApp } from "../../src/server/app.ts";
import { LogTables } from "../../src/server/match/log-tables.ts";
import { MatchLog } from "../../src/service/log.ts";
import * as release from "../release/worker.ts";

export { Daily, Player, Status, Vapid } from "../release/worker.ts";

const resettable = (Shipped) =>
  class extends Shipped {
    reset() {
      this.ctx.abort("Reset by the soak");
    }
  };

export const Classroom = resettable(release.Classroom);
export const Club = resettable(release.Club);

export class Match extends resettable(release.Match) {
  /** Every input with the seats that were awaited before it, and all that each program seat has printed or been told. */
  log() {
    const steps = [];
    const journals = {};
    let awaited = [];
    for (const { entry, state, format } of new MatchLog(new LogTables(this.ctx.storage)).rows(0)) {
      steps.push({ input: entry.input, awaited });
      // Rows of an earlier release have other shapes. The first row after them repeats their prints.
      if (format < MATCH_FORMAT.version) continue;
      awaited = Object.keys(state.turns).map(Number);
      for (const [seat, { journal }] of Object.entries(state.programs)) {
        journals[seat] ??= { language: state.seats[seat].language, prints: {}, notes: {} };
        Object.assign(journals[seat].notes, journal.notes);
        for (const [first, { name, values }] of Object.entries(journal.outputs))
          for (const [index, value] of values.entries())
            journals[seat].prints[Number(first) + index] = { name, value };
      }
    }
    return { steps, journals: Object.values(journals) };
  }
}

const app = createApp(games);
const stubOf = ({ env, req }) => env[req.param("binding")].getByName(req.param("id"));

app.get("/api/soak/:binding/:id/log", async (context) => context.json(await stubOf(context).log()));
app.post("/api/soak/:binding/:id/reset", (context) =>
  stubOf(context)
    .reset()
    .catch(() => context.json({})),
);

export default app;
