import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubMemberInfo } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Choice } from "../../../sdk/board/ui/fields.tsx";
import { MatchFigure } from "../../../sdk/board/ui/MatchFigure.tsx";
import { coverOf } from "../../base/games/listings.ts";
import { Podium } from "../../base/ui/Podium.tsx";
import { type ClubProps, titleOf } from "./club-client.ts";

const ON_PODIUM = 3;

/** Lists the members by their rating in one game, each with a button that starts a match with them. */
export function Members({
  club,
  games,
  onPlay,
}: ClubProps & { onPlay(member: number): void }): JSX.Element {
  const [chosen, choose] = useState<string | null>(null);
  const timesPlayed = (id: string): number =>
    club.members.reduce((sum, { played }) => sum + (played[id] ?? 0), 0);
  const rated = games.map(({ id }) => id).filter((id) => timesPlayed(id) > 0);
  const game = chosen ?? [...rated].sort((a, b) => timesPlayed(b) - timesPlayed(a))[0] ?? "";
  const ratingOf = ({ ratings }: ClubMemberInfo): number => ratings[game] ?? -Number.MAX_VALUE;
  const ranked = [...club.members].sort((a, b) => ratingOf(b) - ratingOf(a));
  const places = ranked
    .filter(({ ratings }) => game in ratings)
    .slice(0, ON_PODIUM)
    .map((one) => ({
      seat: one.member - 1,
      name: one.name,
      rank: 1 + ranked.filter((other) => ratingOf(other) > ratingOf(one)).length,
      unseated: true,
    }));
  return (
    <section class="card stack" aria-label={t("club.members")}>
      <h2>{t("club.members")}</h2>
      {rated.length > 0 && (
        <div class="club-games">
          <Choice
            label={t("club.ratingsIn", { game: titleOf(games, game) })}
            value={game}
            onChange={choose}
            items={(rated.length > 1 ? rated : []).map((value) => ({
              value,
              label: titleOf(games, value),
              picture: coverOf(value).mascot,
            }))}
          />
        </div>
      )}
      {places.length > 1 && <Podium places={places} />}
      <ul class="seats club-members">
        {ranked.map(({ member, name, ratings, played }) => (
          <li key={member} class="row">
            <MatchFigure seat={member - 1} unseated />
            <span class="grow">
              <bdi>{name}</bdi>
              {member === club.you && <small> ({t("seat.you")})</small>}
              {game in ratings && (
                <small class="played">{t("club.played", { count: played[game] ?? 0 })}</small>
              )}
            </span>
            {game in ratings && <span class="chip">{ratings[game]}</span>}
            {club.members.length > 1 && (
              <button
                type="button"
                class={member === club.you ? "secondary spacer" : "secondary"}
                aria-label={t("club.playWith", { name })}
                onClick={() => onPlay(member)}
              >
                {t("club.play")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {club.members.length < 2 && <p class="quiet">{t("club.alone")}</p>}
    </section>
  );
}
