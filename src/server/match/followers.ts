import { alertsFor } from "../../engine/match/alerts.ts";
import type { Match } from "../../engine/match/state.ts";
import type { Env } from "../env.ts";
import { callObject } from "../stubs.ts";

/** Alerts the profiles that follow a match. Nothing waits for it, so a failing push delays no move. */
export function alertFollowers(
  ctx: DurableObjectState,
  env: Env,
  before: Match,
  after: Match,
): void {
  for (const [profile, kind] of alertsFor(before, after)) {
    const alert = { kind, match: after.header.id, title: after.game.messages.title ?? "" };
    // `callObject` has logged whatever it throws.
    ctx.waitUntil(
      callObject(env, env.PLAYER, profile, "once", (player) => player.alert(alert)).catch(() => {}),
    );
  }
}
