import type { ComponentChildren, JSX } from "preact";
import type { ClubMatchInfo } from "../../../engine/api/types.ts";
import { Icon } from "../../../sdk/board/ui/Icon.tsx";
import { coverOf } from "../../base/games/listings.ts";
import { saveSeatsIn } from "./club-client.ts";

interface Props {
  club: string;
  match: ClubMatchInfo;
  title: string;
  detail: ComponentChildren;
  /** The match waits for this member. */
  isDue?: boolean;
  /** A button beside the link. */
  children?: ComponentChildren;
}

/** Links to a match, which a member who has no seat in it opens as a spectator. */
export function MatchRow({ club, match, title, detail, isDue, children }: Props): JSX.Element {
  const { mascot, sky } = coverOf(match.game);
  return (
    <li class={isDue ? "row due" : "row"}>
      <a class="row grow" href={`/m/${match.id}`} onClick={() => saveSeatsIn(club, [match])}>
        <img src={mascot} style={{ background: sky }} alt="" />
        <span class="grow">
          <b>{title}</b>
          <small>{detail}</small>
        </span>
        {isDue && !children && <Icon name="play" />}
      </a>
      {children}
    </li>
  );
}
