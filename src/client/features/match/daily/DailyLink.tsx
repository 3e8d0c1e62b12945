import type { JSX } from "preact";
import type { GameInfo } from "../../../../engine/api/types.ts";
import { addText, gameText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { api } from "../../../base/api/request.ts";
import { coverOf } from "../../../base/games/listings.ts";
import { online } from "../../../base/installed-app.ts";
import { entriesReceived } from "../../../base/storage/entries.ts";
import { dailyMessages } from "../../../base/text/en/daily.ts";
import { hasFinished, streakOn } from "./streak.ts";
import "./daily.css";

addText(dailyMessages);

function describeDay(date: string, game: string): string {
  const { length: count } = streakOn(date);
  const status = hasFinished(date) ? t("daily.done") : t("daily.today", { game });
  return count > 1 ? `${status} · ${t("daily.streak", { count })}` : status;
}

/** Links to today's challenge from the home page. */
export default function DailyLink({ games }: { games: GameInfo[] }): JSX.Element | null {
  const { value: day, error } = useLoaded(() => api("GET /api/daily"), [online.value]);
  // Without the server, today's game is unknown, and any game with a challenge lends its picture.
  const game = games.find(({ id, daily }) => (error ? daily : id === day?.game));
  if (!game || entriesReceived.value < 0) return null;
  const { mascot, sky } = coverOf(game.id);
  const title = gameText(game.id, { title: game.title })("title");
  return (
    <a class="card row daily-link" href="/daily">
      <img src={mascot} style={{ background: sky }} alt="" />
      <span class="grow">
        <b>{t("daily.title")}</b>
        <small>{day ? describeDay(day.date, title) : t("daily.offline")}</small>
      </span>
    </a>
  );
}
