import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { LoadedGame } from "../../../base/api/site.ts";
import { matchMessages } from "../../../base/text/en/match.ts";
import type { Session } from "../session.ts";
import "./stand-in-bar.css";

addText(matchMessages);

interface Props {
  session: Session;
  game: LoadedGame;
}

/** Stands above the board of a game without words, if the viewer's seat has a program. */
export default function ProgramBar({ session, game }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <div class="row stand-in-bar">
      <b>{t("status.program")}</b>
      <button type="button" onClick={() => setOpen(true)}>
        {t("status.program.output")}
      </button>
      {open && (
        <LazyPart
          load={() => import("../../editor/OutputDialog.tsx")}
          game={game}
          version={() => session.connection.reply.peek()?.version ?? 0}
          fetchOutput={() => session.call("GET /api/matches/{id}/output")}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
