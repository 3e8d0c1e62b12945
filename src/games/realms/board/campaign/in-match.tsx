// Where the campaign shows on the board. Its code is fetched only in a campaign's match.

import type { JSX } from "preact";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { Props } from "../types.ts";

function levelOf({ options, seat }: Props): number | null {
  return seat === null ? null : options.campaign;
}

export function Briefing(board: Props): JSX.Element | null {
  const level = levelOf(board);
  if (!level || board.scene.view.round > 1 || board.watching) return null;
  return <LazyPart load={() => import("./BriefingDialog.tsx")} board={board} level={level} />;
}

export function onward(board: Props): JSX.Element | null {
  const level = levelOf(board);
  return level ? (
    <LazyPart load={() => import("./Onward.tsx")} board={board} level={level} />
  ) : null;
}
