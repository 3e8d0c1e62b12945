import type { JSX } from "preact";
import { gameText, t } from "../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { listGames } from "../../base/api/site.ts";
import { coverOf } from "../../base/games/listings.ts";
import { finishedMatches, OUTCOMES } from "../../base/storage/record.ts";
import "./game-records.css";

export interface RecordProps {
  /** Adds the matches that have ended since they were last fetched to the record. */
  countMatches(): Promise<void>;
}

/** Shows the profile's wins, draws and losses in each game, against people and against bots. */
export function GameRecords({ countMatches }: RecordProps): JSX.Element | null {
  const { value: games = [] } = useLoaded(listGames, []);
  useLoaded(countMatches, []);
  const finished = finishedMatches();
  const rows = games.flatMap((game) =>
    (["people", "bots"] as const).flatMap((rivals) => {
      const own = finished.filter(([id, against]) => id === game.id && against === rivals);
      return own.length > 0 ? { game, rivals, outcomes: own.map(([, , outcome]) => outcome) } : [];
    }),
  );
  if (rows.length === 0) return null;
  return (
    <section class="card">
      <table class="game-records">
        <thead>
          <tr>
            <th scope="col">
              <h2>{t("record.title")}</h2>
            </th>
            {OUTCOMES.map((outcome) => (
              <th key={outcome} scope="col">
                {t(`record.${outcome}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ game: { id, title }, rivals, outcomes }) => (
            <tr key={id + rivals}>
              <th scope="row">
                <span class="row">
                  <img src={coverOf(id).mascot} style={{ background: coverOf(id).sky }} alt="" />
                  <span>
                    {gameText(id, { title })("title")} <small>{t(`record.${rivals}`)}</small>
                  </span>
                </span>
              </th>
              {OUTCOMES.map((outcome) => (
                <td key={outcome}>{outcomes.filter((one) => one === outcome).length}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
