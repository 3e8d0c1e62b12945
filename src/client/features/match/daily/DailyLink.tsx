import type { JSX } from "preact";
import type { GameInfo } from "../../../../engine/api/types.ts";
import { addText, gameText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { api } from "../../../base/api/request.ts";
import { coverOf } from "../../../base/games/listings.ts";
import { entriesReceived } from "../../../base/storage/entries.ts";
import { dailyMessages } from "../../../base/text/en/daily.ts";
import { hasFinished, streakOn } from "./streak.ts";
import "./daily.css";

addText(dailyMessages);

/** Links to today's challenge from the home page. */
export default function DailyLink({ games }: { games: GameInfo[] }): JSX.Element | null {
  const { value: day } = useLoaded(() => api("GET /api/daily"), []);
  const game = games.find(({ id }) => id === day?.game);
  if (!day || !game || entriesReceived.value < 0) return null;
  const { mascot, sky } = coverOf(game.id);
  const { length: count } = streakOn(day.date);
  const title = gameText(game.id, { title: game.title })("title");
  return (
    <a class="card row daily-link" href="/daily">
      <img src={mascot} style={{ background: sky }} alt="" />
      <span class="grow">
        <b>{t("daily.title")}</b>
        <small>
          {hasFinished(day.date) ? t("daily.done") : t("daily.today", { game: title })}
          {count > 1 && ` · ${t("daily.streak", { count })}`}
        </small>
      </span>
    </a>
  );
}
