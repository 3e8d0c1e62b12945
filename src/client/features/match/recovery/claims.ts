// A browser without a token claims a seat, and gets a token that works once the claim is approved.
import { useEffect } from "preact/hooks";
import type { MatchReply, MatchSummary } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { summariesOf } from "../../../base/api/summaries.ts";
import { keysFor, type MatchKeys, saveKeys } from "../../../base/storage/match-keys.ts";
import type { Session } from "../session.ts";

/** Stores a token that works, and opens the match again with it. */
export function reopenWithToken(
  session: Session,
  token: string,
  { seat, host }: Pick<MatchSummary, "seat" | "host">,
  recovered?: boolean,
): void {
  saveKeys(session.id, {
    claim: undefined,
    recovered,
    ...(seat !== null && { token }),
    ...(host && { hostToken: token }),
  });
  session.reopen();
}

/** Claims a person's seat, or with `name` a bot's. The claim is stored, so the page may be closed meanwhile. */
export async function claimSeat(session: Session, seat: number, name?: string): Promise<void> {
  const { token, number } = await session.call("POST /api/matches/{id}/claims", {
    body: { seat, name },
  });
  saveKeys(session.id, { claim: { seat, name: name ?? null, token, number } });
}

/** Finds out whether a claim that the match no longer lists was approved or refused. */
async function checkClaim(session: Session, claim: NonNullable<MatchKeys["claim"]>): Promise<void> {
  // The page's copy of the match may be older than the claim.
  const { claims } = await session.call("GET /api/matches/{id}", {
    query: { have: "options,level" },
  });
  if (claims.some(({ number }) => number === claim.number)) return;
  const [reply] = await summariesOf([{ id: session.id, token: claim.token }]);
  if (reply && !("error" in reply)) reopenWithToken(session, claim.token, reply);
  else if (reply?.error === "unknown_token") {
    saveKeys(session.id, { claim: undefined });
    toast(t("recover.refused"));
    session.reopen();
  }
}

/** Returns this browser's open claim, and takes the seat as soon as the claim is approved. */
export function useClaim(session: Session, { claims }: MatchReply): MatchKeys["claim"] {
  const { claim } = keysFor(session.id);
  useEffect(() => {
    if (claim && !claims.some(({ number }) => number === claim.number))
      checkClaim(session, claim).catch(() => {});
  }, [claim?.number, claims, session]);
  return claim;
}
