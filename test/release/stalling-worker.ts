// The product's Worker, in which a club can be made to stall before or after it records a result.
import app, { Club as ShippedClub } from "../../src/server/index.ts";

export { Classroom, Daily, Match, Player, Status, Vapid } from "../../src/server/index.ts";

let stall = null;
let deliveries = 0;

export class Club extends ShippedClub {
  async finished(id, report) {
    const reply = stall === "before" ? null : await super.finished(id, report);
    deliveries++;
    if (stall) await scheduler.wait(600_000);
    return reply;
  }
}

export default {
  fetch(request, env, ctx) {
    const { pathname, search } = new URL(request.url);
    if (pathname === "/api/stall") [stall, deliveries] = [search.slice(1), 0];
    const isProbe = ["/api/stall", "/api/deliveries"].includes(pathname);
    return isProbe ? Response.json(deliveries) : app.fetch(request, env, ctx);
  },
};
