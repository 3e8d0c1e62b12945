import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { LoadedGame } from "../../../base/api/site.ts";
import { syncInBackground } from "../../profile/sync.ts";
import { Score } from "./Score.tsx";
import { recordDaily } from "./streak.ts";

/** Shows the score on a challenge's end screen, once it has been counted for the streak. */
export default function DailyResult({
  match,
  game,
}: {
  match: MatchReply;
  game: LoadedGame;
}): JSX.Element | null {
  const [isCounted, setCounted] = useState(false);
  useLayoutEffect(() => {
    recordDaily(match);
    setCounted(true);
    void syncInBackground();
  }, []);
  const { daily } = match;
  if (!isCounted || !daily?.outcome) return null;
  return (
    <>
      <Score date={daily.date} game={game} outcome={daily.outcome} />
      <a class="button grow" href="/daily">
        {t("daily.title")}
      </a>
    </>
  );
}
