// Adds the campaign's dialogs and buttons to the board. Their code is fetched only in a campaign
// match.

import type { JSX } from "preact";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { Props } from "../types.ts";

function missionNumberOf({ options, seat }: Props): number | null {
  return seat === null ? null : options.campaign;
}

export function Briefing(board: Props): JSX.Element | null {
  const mission = missionNumberOf(board);
  if (!mission || board.transition.view.round > 1 || board.watching) return null;
  return <LazyPart load={() => import("./BriefingDialog.tsx")} board={board} mission={mission} />;
}

export function nextAction(board: Props): JSX.Element | null {
  const mission = missionNumberOf(board);
  return mission ? (
    <LazyPart load={() => import("./NextMission.tsx")} board={board} mission={mission} />
  ) : null;
}
