import type { JSX } from "preact";
import type { MatchKey } from "../../../engine/api/types.ts";
import { setTemporaryKeys } from "../../base/storage/match-keys.ts";
import { MatchPage } from "../match/MatchPage.tsx";

/** Shows a match inside a class's page. Leaving the match leads to `classPath`. */
export function ClassMatch({
  match,
  classPath,
}: {
  match: MatchKey;
  classPath: string;
}): JSX.Element {
  setTemporaryKeys(match.id, { token: match.token, classPath });
  return <MatchPage key={match.id} id={match.id} />;
}
