import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { awaitsPerson, nameOf } from "../../../base/games/seats.ts";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import { Alerts } from "../../profile/Alerts.tsx";
import { alertState } from "../../profile/push.ts";
import { isMyTurn } from "./StatusBar.tsx";

const OFFERED_FOR = 12_000;

/** Returns the names of the people whom this seat is waiting for. */
export function awaitedNames(match: MatchReply): string | null {
  const names = match.awaiting.flatMap((seat) =>
    awaitsPerson(match, seat) ? nameOf(match.seats[seat]) : [],
  );
  return isMyTurn(match) ? null : names.join(", ") || null;
}

export function hasResigned({ seats, seat }: MatchReply): boolean {
  return Boolean(seats[seat ?? -1]?.resigned);
}

interface Props {
  match: MatchReply;
  game: string;
}

/**
 * Offers a prepared message for the next player, and push alerts for this one. The message's link contains
 * no token.
 */
export function ReminderDialog({ match, game, onClose }: Props & { onClose(): void }): JSX.Element {
  const name = awaitedNames(match);
  const text = t("remind.text", { game, name: name ?? "" });
  return (
    <Dialog title={name ? t("remind.title", { name }) : t("alerts.title")} onClose={onClose}>
      {name && <ShareLink path={`/m/${match.id}`} label={t("chat.message")} text={text} whole />}
      {name && <h3>{t("alerts.title")}</h3>}
      <Alerts />
    </Dialog>
  );
}

/** Offers the reminder for a few seconds after the turn has passed from this seat to another person. */
export function Reminder({ match, game }: Props): JSX.Element | null {
  const [state, setState] = useState<"hidden" | "offered" | "open">("hidden");
  const played = useRef(false);
  const name = awaitedNames(match);
  played.current ||= isMyTurn(match);
  useEffect(() => {
    if (!name || !played.current) return;
    played.current = false;
    setState("offered");
    const timer = setTimeout(
      () => setState((now) => (now === "open" ? now : "hidden")),
      OFFERED_FOR,
    );
    return () => clearTimeout(timer);
  }, [name]);

  if (!name || state === "hidden") return null;
  if (state === "open")
    return <ReminderDialog match={match} game={game} onClose={() => setState("hidden")} />;
  return (
    <div class="row offer">
      <button type="button" class="primary" onClick={() => setState("open")}>
        {t("remind.button", { name })}
      </button>
      {alertState() !== "on" && (
        <button type="button" onClick={() => setState("open")}>
          {t("remind.alerts")}
        </button>
      )}
    </div>
  );
}
