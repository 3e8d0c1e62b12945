// The product's Worker, with a clock that is BEHIND ms slow. On the true clock, stored sets would expire.
import app, {
  Classroom as ShippedClassroom,
  Daily as ShippedDaily,
  Match as ShippedMatch,
} from "../../src/server/index.ts";

export { Club, Player, Status, Vapid } from "../../src/server/index.ts";

// No push leaves the machine. A test reads where they were addressed at /api/pushed.
const pushed = [];
globalThis.fetch = async (url) => {
  pushed.push(String(url));
  return new Response(null, { status: 201 });
};

export default {
  fetch: (request, env, ctx) =>
    request.url.endsWith("/api/pushed") ? Response.json(pushed) : app.fetch(request, env, ctx),
};

const trueNow = Date.now;
Date.now = () => trueNow() - BEHIND;

/** The scheduler keeps the real time, so alarms are shifted. */
function withSlowAlarm(ctx) {
  const { storage } = ctx;
  const { getAlarm, setAlarm } = Object.getPrototypeOf(storage);
  storage.setAlarm = (time) => setAlarm.call(storage, time + BEHIND);
  storage.getAlarm = () => getAlarm.call(storage).then((time) => time && time - BEHIND);
  return ctx;
}

const slowed = (Shipped) =>
  class extends Shipped {
    constructor(ctx, env) {
      super(withSlowAlarm(ctx), env);
    }

    alarm({ scheduledTime }) {
      return super.alarm({ scheduledTime: scheduledTime - BEHIND });
    }
  };

export const Match = slowed(ShippedMatch);
export const Daily = slowed(ShippedDaily);
export const Classroom = slowed(ShippedClassroom);
