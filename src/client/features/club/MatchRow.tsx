import type { ComponentChildren, JSX } from "preact";
import type { ClubMatchInfo } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { coverOf } from "../../base/games/listings.ts";
import { saveSeatsIn } from "./club-client.ts";

interface Props {
  club: string;
  match: ClubMatchInfo;
  title: string;
  detail: ComponentChildren;
  /** The match waits for this member. */
  isDue?: boolean;
  /** This member has not made a first move yet. */
  isChallenge?: boolean;
  /** A button beside the link. */
  children?: ComponentChildren;
}

/** Links to a match, which a member who has no seat in it opens as a spectator. */
export function MatchRow({
  club,
  match,
  title,
  detail,
  isDue,
  isChallenge,
  children,
}: Props): JSX.Element {
  const { mascot, sky } = coverOf(match.game);
  return (
    <li class={isDue ? "row due" : "row"}>
      <a class="row grow" href={`/m/${match.id}`} onClick={() => saveSeatsIn(club, [match])}>
        <img src={mascot} style={{ background: sky }} alt="" />
        <span class="grow">
          <b>{title}</b>
          <small>{detail}</small>
        </span>
        {(isDue || isChallenge) && <span class="button">{t("club.play")}</span>}
      </a>
      {children}
    </li>
  );
}
