
import type { JSX } from "preact";
import type { MatchKey, RoundInfo, Standing } from "../../../engine/api/types.ts";
import { addText, gameText, t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { listGames, publicUrl } from "../../base/api/site.ts";
import { lendKeys } from "../../base/storage/match-keys.ts";
import { classroom } from "../../base/text/en/classroom.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { MatchPage } from "../match/MatchPage.tsx";
import type { ClassLink } from "./link.ts";
import "./classroom.css";

addText(classroom);

/** Splits a code into two halves, which are easier to read and copy. */
export function spaced(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}

/** Returns the site's origin for links, and the shortest address that pupils can type. */
export function useAddress(): { origin: string; typed: string } {
  const origin = useLoaded(() => publicUrl(""), []).value ?? location.origin;
  return { origin, typed: `${origin.replace(/^https?:\/\//, "")}/c` };
}

export function useGameTitles(): (game: string) => string {
  const { value: games } = useLoaded(listGames, []);
  return (game) =>
    gameText(game, { title: games?.find(({ id }) => id === game)?.title ?? "" })("title");
}

export function roundTitle(
  { number, kind, game }: RoundInfo,
  titleOf: (game: string) => string,
): string {
  return t(kind === "contest" ? "class.contest" : "class.round", { number, game: titleOf(game) });
}

/** Shows why the class cannot be loaded, or that it is loading. */
export function NotConnected({ link: { connection } }: { link: ClassLink }): JSX.Element {
  const failure = connection.failure.value;
  if (failure) return <ErrorPage message={explain(failure)} retry={failure.status >= 500} />;
  return connection.link.value === "offline" ? (
    <ErrorPage message={t("link.offline")} />
  ) : (
    <Loading />
  );
}

export function OfflineNotice({ link }: { link: ClassLink }): JSX.Element | null {
  return link.connection.link.value === "offline" ? (
    <p class="notice" role="status">
      {t("link.offline")}
    </p>
  ) : null;
}

/** Shows a match inside a class's page. Leaving the match leads to `classPath`. */
export function ClassMatch({ match, back }: { match: MatchKey; back: string }): JSX.Element {
  lendKeys(match.id, { token: match.token, back });
  return <MatchPage key={match.id} id={match.id} />;
}

export function Progress({ round: { finished, matches } }: { round: RoundInfo }): JSX.Element {
  return (
    <label class="field quiet">
      {t("class.progress", { finished, count: matches })}
      <progress max={matches} value={finished} />
    </label>
  );
}

interface StandingsProps {
  rows: Standing[];
  me?: number;
  /** Returns a note to show after a pupil's name. */
  note?(pupil: number): string | null | undefined;
}

export function Standings({ rows, me, note }: StandingsProps): JSX.Element {
  // The tie-break column is shown only if it separates two pupils.
  const decides = rows.some((row) =>
    rows.some(({ points, rank }) => points === row.points && rank !== row.rank),
  );
  const columns = [
    "rank",
    "nickname",
    "points",
    ...(decides ? ["opposition" as const] : []),
    "wins",
    "played",
  ] as const;
  return (
    <table class="standings">
      {decides && <caption class="quiet">{t("class.opposition.about")}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              <span>{t(`class.${column}`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ pupil, rank, name, points, opposition, wins, played }) => (
          <tr key={pupil} class={pupil === me ? "me" : undefined}>
            <td>
              <span class={`medal rank-${rank}`}>{rank}</span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi> <small>{note?.(pupil)}</small>
            </th>
            <td>
              <b>{points.toLocaleString()}</b>
            </td>
            {decides && <td>{opposition.toLocaleString()}</td>}
            <td>{wins}</td>
            <td>{played}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
