import type { Reply, RequestBody } from "../../../engine/api/index.ts";
import { api } from "./request.ts";

export type SummaryReply = Reply<"POST /api/summaries">["matches"][number];

/** Fetches a summary of each match as its token sees it. The server does not count this as presence. */
export async function summariesOf(
  matches: RequestBody<"POST /api/summaries">["matches"],
): Promise<SummaryReply[]> {
  return (await api("POST /api/summaries", { body: { matches } })).matches;
}
