// Writes one line of JSON for each fault, and for the few events that an operator counts. A line never
// holds a name or a token, nor a match's id or a class's code, because those give access too.
import type { Match } from "../../engine/match/state.ts";
import { countFault } from "./counting.ts";

/** Ids and tokens are 32 hexadecimal digits, and the address of a push subscription is secret too. */
const SECRETS = /[0-9a-f]{32,}|https?:\/\/\S+/gi;

interface Events {
  match_created: { game: string; seats: number; inClass: boolean };
  match_over: { game: string; reason: string };
  match_deleted: Record<string, never>;
  class_created: Record<string, never>;
  class_deleted: Record<string, never>;
  club_created: Record<string, never>;
  club_deleted: Record<string, never>;
}

export function logEvent<Name extends keyof Events>(event: Name, fields: Events[Name]): void {
  console.log(JSON.stringify({ level: "info", event, ...fields }));
}

/** An error's text comes from rules and from the platform, so it is searched for secrets. */
export function logFault(where: string, error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const detail = text.replace(SECRETS, "[hidden]");
  console.error(JSON.stringify({ level: "error", where, detail }));
  countFault(where, detail);
}

export function logOutcome(before: Match, { header, state }: Match): void {
  if (state.result && !before.state.result)
    logEvent("match_over", { game: header.game, reason: state.result.reason });
}
