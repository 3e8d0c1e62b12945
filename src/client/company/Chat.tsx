import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../engine/limits.ts";
import type { MatchReply } from "../../engine/protocol.ts";
import { randomKey } from "../api.ts";
import type { Session } from "../match/session.ts";
import { Badge } from "../players.tsx";
import { company } from "../text/company.ts";
import { addText, t } from "../text/index.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { LineForm } from "../ui/LineForm.tsx";

addText(company);

interface Props {
  session: Session;
  match: MatchReply;
  onClose(): void;
}

export default function Chat({ session, match, onClose }: Props): JSX.Element {
  const lines = Object.entries(match.chat ?? {});
  const log = useRef<HTMLDivElement>(null);
  // Kept until the line has arrived, so that trying again after a lost reply says it once.
  const id = useRef(randomKey());
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [match.chat]);
  const send = async (text: string): Promise<void> => {
    await session.post("chat", { id: id.current, text });
    id.current = randomKey();
  };
  return (
    <Dialog title={t("match.chat")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="chat stack" role="log" tabIndex={0}>
        {lines.length === 0 && <p class="quiet">{t("chat.empty")}</p>}
        {lines.map(([number, { seat, text }]) => (
          <p key={number}>
            <Badge seat={seat} /> <b>{match.seats[seat]?.name}</b> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <LineForm
        label={t("chat.message")}
        action={t("chat.send")}
        maxLength={LIMITS.chatLength}
        onSubmit={send}
      />
    </Dialog>
  );
}
