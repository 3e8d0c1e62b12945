import type { JSX } from "preact";
import type { DailyOutcome } from "../../../../engine/api/types.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import type { LoadedGame } from "../../../base/api/site.ts";
import { dailyMessages } from "../../../base/text/en/daily.ts";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import { streakOn } from "./streak.ts";
import { describeOutcome } from "./today.ts";
import "./daily.css";

addText(dailyMessages);

/** Shows a score, and a line to paste into a chat. The line's link leads to the challenge, and not to the match. */
export function Score(props: {
  date: string;
  game: LoadedGame;
  outcome: DailyOutcome;
}): JSX.Element {
  const { date, game, outcome } = props;
  const score = describeOutcome(game, outcome);
  const { length: count } = streakOn(date);
  const streak = count > 1 ? t("daily.streak", { count }) : "";
  const line = t("daily.line", { date, game: game.say("title"), score });
  return (
    <div class="stack daily-score">
      <p>
        <b>{score}</b>
        {streak && <small>{streak}</small>}
      </p>
      <ShareLink
        path="/daily"
        label={t("daily.share")}
        text={[line, streak].filter(Boolean).join(" · ")}
        whole
      />
    </div>
  );
}
