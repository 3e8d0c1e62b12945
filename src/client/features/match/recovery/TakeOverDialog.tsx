import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { at } from "../../../../sdk/game/json.ts";
import { playersOf } from "../../../base/games/seats.ts";
import { savedName, writeEntry } from "../../../base/storage/entries.ts";
import { NameField } from "../../../base/ui/NameField.tsx";
import type { Session } from "../session.ts";
import { claimSeat } from "./claims.ts";

interface Props {
  session: Session;
  match: MatchReply;
  /** These are the seats that can be taken over. There is at least one. */
  seats: number[];
  onClose(): void;
}

/** Lets a newcomer ask the host for a bot's seat. */
export function TakeOverDialog({ session, match, seats, onClose }: Props): JSX.Element {
  const [name, setName] = useState(savedName);
  const [chosen, choose] = useState<number | null>(null);
  const [run, busy] = useTask();
  const players = playersOf(match.seats);
  // A second claim on a seat replaces the first, so a seat that nobody has claimed is suggested.
  const unclaimed = seats.find((one) => !match.claims.some((claim) => claim.seat === one));
  const seat = seats.find((one) => one === chosen) ?? unclaimed ?? at(seats, 0);
  const submit = (event: Event): void => {
    event.preventDefault();
    writeEntry("name", name.trim());
    run(() => claimSeat(session, seat, name).then(onClose));
  };
  return (
    <Dialog title={t("takeOver.title")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="quiet">{t("takeOver.about")}</p>
        <NameField value={name} onChange={setName} />
        {seats.length > 1 && (
          <Select
            label={t("takeOver.seat")}
            value={seat}
            onChange={choose}
            items={seats.map((value) => ({ value, label: at(players, value).label }))}
          />
        )}
        <button type="submit" class="primary" aria-busy={busy}>
          {t("takeOver.submit")}
        </button>
      </form>
    </Dialog>
  );
}
