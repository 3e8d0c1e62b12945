import type { JSX } from "preact";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { api } from "../../base/api/request.ts";
import { loadGame } from "../../base/api/site.ts";
import { dailyMessages } from "../../base/text/en/daily.ts";
import { hasFinished } from "../match/daily/streak.ts";
import { describeOutcome } from "../match/daily/today.ts";
import { type ClubProps, nameIn } from "./club-client.ts";

addText(dailyMessages);

/** Ranks the members who have finished today's challenge. It is fetched again whenever the club is. */
export function DailyScores({ club, token }: ClubProps): JSX.Element | null {
  const { value } = useLoaded(async () => {
    const day = await api("GET /api/clubs/{id}/daily", { params: { id: club.id }, token });
    return { ...day, game: await loadGame(day.game) };
  }, [club]);
  if (!value) return null;
  const { date, game, scores } = value;
  return (
    <section class="card stack" aria-label={t("daily.title")}>
      <h2>
        {t("daily.title")} <small>{game.say("title")}</small>
      </h2>
      {scores.length === 0 ? (
        <p class="quiet">{t("daily.nobody")}</p>
      ) : (
        <ol class="seats club-scores">
          {scores.map((score) => (
            <li key={score.member} class="row">
              <b data-rank={score.rank}>{score.rank}</b>
              <span class="grow">
                <bdi>{nameIn(club, score.member)}</bdi>
                <small>{describeOutcome(game, score)}</small>
              </span>
            </li>
          ))}
        </ol>
      )}
      {!hasFinished(date) && (
        <a class="button secondary" href="/daily">
          {t("daily.play")}
        </a>
      )}
    </section>
  );
}
