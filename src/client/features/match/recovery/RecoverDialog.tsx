// Lets a player get their seat back in a browser that has no token for it.

import type { JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { Badge } from "../../../../sdk/board/players.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { nameOf } from "../../../base/games/seats.ts";
import { LineForm } from "../../../base/ui/LineForm.tsx";
import type { Session } from "../session.ts";
import { claimSeat, reopenWithToken } from "./claims.ts";

interface Props {
  session: Session;
  match: MatchReply;
  onClose(): void;
}

export function RecoverDialog({ session, match, onClose }: Props): JSX.Element {
  const [run] = useTask();
  const takenSeats = [...match.seats.entries()].filter(
    ([, { kind, name }]) => kind === "human" && name !== null,
  );
  const byCode = async (code: string): Promise<void> => {
    const reply = await session.call("POST /api/matches/{id}/recover", { body: { code } });
    reopenWithToken(session, reply.token, reply, true);
  };
  return (
    <Dialog title={t("recover.title")} onClose={onClose}>
      <p class="quiet">{t("recover.about")}</p>
      <LineForm
        label={t("recover.code")}
        action={t("recover.submit")}
        maxLength={20}
        onSubmit={byCode}
      />
      {match.settings.claims && takenSeats.length > 0 && <p>{t("recover.pick")}</p>}
      {match.settings.claims &&
        takenSeats.map(([seat, info]) => (
          <button
            key={seat}
            type="button"
            onClick={() => run(() => claimSeat(session, seat).then(onClose))}
          >
            <Badge seat={seat} />
            <bdi>{nameOf(info)}</bdi>
          </button>
        ))}
    </Dialog>
  );
}
