import type { JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Rules } from "../Rules.tsx";
import type { MatchResources } from "../session.ts";

interface Props {
  game: MatchResources["game"];
  match: MatchReply;
  watching: boolean;
  onClose(): void;
}

export default function HelpDialog({ game, match, watching, onClose }: Props): JSX.Element {
  return (
    <Dialog title={t("match.help")} onClose={onClose}>
      {match.mission && !watching ? (
        <LazyPart load={() => import("../campaign/Briefing.tsx")} match={match} />
      ) : (
        <p class="notice">{unchecked(game.say)(match.daily ? "daily.goal" : "goal")}</p>
      )}
      <Rules say={game.say} />
    </Dialog>
  );
}
