// The product's Worker, with two routes that only the soak has.
import { games } from "../../src/games/index.ts";
import { createApp } from "../../src/server/app.ts";
import { Match as ShippedMatch } from "../../src/server/index.ts";
import { LogTables } from "../../src/server/match/log-tables.ts";
import { MatchLog } from "../../src/service/log.ts";

export { Classroom, Club, Daily, Player, Vapid } from "../../src/server/index.ts";

export class Match extends ShippedMatch {
  inputs() {
    return Array.from(
      new MatchLog(new LogTables(this.ctx.storage)).rows(0),
      ({ entry }) => entry.input,
    );
  }

  reset() {
    this.ctx.abort("Reset by the soak");
  }
}

const app = createApp(games);
const stubOf = ({ env, req }) => env.MATCH.getByName(req.param("id"));

app.get("/api/soak/:id/inputs", async (context) => context.json(await stubOf(context).inputs()));
app.post("/api/soak/:id/reset", (context) =>
  stubOf(context)
    .reset()
    .catch(() => context.json({})),
);

export default app;
