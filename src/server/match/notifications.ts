// Tells other objects about a step. No request waits for these calls, so a failing one delays no move.
import { dailyInfo } from "../../engine/match/daily.ts";
import { clubReportOf, reportOf } from "../../engine/match/report.ts";
import { alertsFor } from "../../engine/match/seats/alerts.ts";
import type { Match } from "../../engine/match/state.ts";
import { unwrap } from "../platform/replies.ts";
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

/** Tells a match's club, or the day of its challenge, of its end. The alarm calls this, and so repeats it after a failure or a crash. */
export async function deliverResult(env: Env, match: Match): Promise<void> {
  const { id, club, daily } = match.header;
  const outcome = dailyInfo(match)?.outcome;
  if (daily && outcome)
    unwrap(
      await callObject(env, env.DAILY, daily.date, "idempotent", (object) =>
        object.finished(daily.profile, outcome),
      ),
    );
  if (club)
    unwrap(
      await callObject(env, env.CLUB, club.id, "idempotent", (object) =>
        object.finished(id, clubReportOf(match)),
      ),
    );
}
