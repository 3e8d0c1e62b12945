// matchstick/client. Whatever this exports must keep working in every later release.
export { ApiError } from "../client/base/api/api-error.ts";
export { createMatch, joinMatch, type NewMatch, openMatch } from "./client/links.ts";
export type { MatchClient, MatchState } from "./client/match-client.ts";
