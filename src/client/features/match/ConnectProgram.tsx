import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../engine/api/types.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { LazyPart } from "../../../sdk/board/ui/LazyPart.tsx";
import type { LoadedGame } from "../../base/api/site.ts";
import { listingOf } from "../../base/games/listings.ts";
import { matchMessages } from "../../base/text/en/match.ts";
import { ShareLink } from "../../base/ui/ShareLink.tsx";
import type { BotDownloadProps } from "../editor/connect/BotDownload.tsx";
import { withGame } from "../editor/entry-points.tsx";
import type { Session } from "./session.ts";

addText(matchMessages);

interface Props {
  session: Session;
  game: LoadedGame;
  match: MatchReply;
  class?: string;
}

/**
 * Offers the seat to a program on the player's own computer. It is collapsed, because anyone who reads the
 * seat's link can play the seat.
 */
export function ConnectProgram({ session, game, match, class: kind }: Props): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { token, local } = session.keys;
  const seat = match.seats[match.seat ?? -1];
  // In a game without words, a program keeps its seat for the whole match.
  const isTaken = !game.info.programs && seat?.programmed;
  if (!token || local || !seat || isTaken || match.status === "over") return null;
  const load = withGame<BotDownloadProps>(
    match.game,
    () => import("../editor/connect/BotDownload.tsx"),
  );
  return (
    <details class={kind} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("menu.attach")}</summary>
      {open && (
        <div class="stack">
          {listingOf(match.game).programs && (
            <LazyPart load={load} matchId={match.id} token={token} />
          )}
          <p class="quiet">{t("menu.attach.about")}</p>
          <ShareLink path={`/m/${match.id}#seat=${token}`} label={t("menu.attach.link")} />
        </div>
      )}
    </details>
  );
}
