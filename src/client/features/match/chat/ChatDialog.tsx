import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { Badge } from "../../../../sdk/board/players.tsx";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { randomKey } from "../../../base/api/random-key.ts";
import { nameOf } from "../../../base/games/seats.ts";
import { unconfirmed } from "../../../base/storage/unconfirmed.ts";
import { matchMessages } from "../../../base/text/en/match.ts";
import { LineForm } from "../../../base/ui/LineForm.tsx";
import type { Session } from "../session.ts";
import "./chat.css";

addText(matchMessages);

interface Props {
  session: Session;
  match: MatchReply;
  onClose(): void;
}

export default function ChatDialog({ session, match, onClose }: Props): JSX.Element {
  const lines = Object.entries(match.chat ?? {});
  const log = useRef<HTMLDivElement>(null);
  const slot = unconfirmed<{ id: string; text: string }>(`chat:${match.id}`);
  const unsent = slot.read();
  const arrived = lines.some(([, { id }]) => id === unsent?.id);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [match.chat]);
  const send = async (text: string): Promise<void> => {
    // The same text keeps its id, so that a retry after a lost reply does not post it twice.
    const before = slot.read();
    const line = before?.text === text ? before : { id: randomKey(), text };
    slot.write(line);
    await session.call("POST /api/matches/{id}/chat", { body: line });
    slot.write(null);
  };
  return (
    <Dialog title={t("match.chat")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="chat stack" role="log" tabIndex={0}>
        {lines.length === 0 && <p class="quiet">{t("chat.empty")}</p>}
        {lines.map(([number, { seat, text }]) => (
          <p key={number}>
            <Badge seat={seat} />{" "}
            <b>
              <bdi>{nameOf(match.seats[seat])}</bdi>
            </b>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <LineForm
        label={t("chat.message")}
        action={t("chat.send")}
        maxLength={LIMITS.chatLength}
        unsent={arrived ? undefined : unsent?.text}
        onSubmit={send}
      />
    </Dialog>
  );
}
