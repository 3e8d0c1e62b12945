import type { JSX } from "preact";
import type { RoundInfo } from "../../../engine/api/types.ts";
import { gameText, t } from "../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { listGames } from "../../base/api/site.ts";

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

export function RoundProgress({ round: { finished, matches } }: { round: RoundInfo }): JSX.Element {
  return (
    <label class="field quiet">
      {t("class.progress", { finished, count: matches })}
      <progress max={matches} value={finished} />
    </label>
  );
}
