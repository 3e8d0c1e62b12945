import type { MatchReply } from "../../../../engine/api/types.ts";
import { serverNow } from "../../../base/api/request.ts";

/** Until its day ends, nobody can watch a daily challenge or its replay. */
export function isClosed({ daily }: MatchReply): boolean {
  return serverNow() < (daily?.endsAt ?? 0);
}
