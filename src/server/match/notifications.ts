// Tells other objects about a step. Nothing waits for these calls, so a failing one delays no move.
import { reportOf } from "../../engine/match/report.ts";
import { alertsFor } from "../../engine/match/seats/alerts.ts";
import type { Match } from "../../engine/match/state.ts";
import { callObject } from "../platform/stubs.ts";
import type { Subscribers } from "./subscribers.ts";

/** Alerts the profiles that follow a match. */
export function alertFollowers(
  ctx: DurableObjectState,
  env: Env,
  before: Match,
  after: Match,
  subscribers: Subscribers,
): void {
  for (const [profile, kind] of alertsFor(before, after, (one) => subscribers.isLooking(one))) {
    const alert = { kind, match: after.header.id, title: after.game.messages.title ?? "" };
    // `callObject` has logged whatever it throws.
    ctx.waitUntil(
      callObject(env, env.PLAYER, profile, "once", (object) => object.alert(alert)).catch(() => {}),
    );
  }
}

/** Tells a match's class of its end. If that is lost, the class finds out when it next asks. */
export function reportToClass(
  ctx: DurableObjectState,
  env: Env,
  before: Match,
  after: Match,
): void {
  const { classroom } = after.header;
  if (!classroom || after.state.status !== "over" || before.state.status === "over") return;
  const { code, ...ref } = classroom;
  ctx.waitUntil(
    callObject(env, env.CLASSROOM, code, "idempotent", (object) =>
      object.finished(ref, reportOf(after)),
    ).catch(() => {}),
  );
}
