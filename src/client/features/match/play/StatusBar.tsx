import type { ComponentChildren, JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { Badge, colourOf, type Player } from "../../../../sdk/board/players.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { BackLink } from "../../../../sdk/board/ui/Page.tsx";
import type { Link } from "../../../base/connection/connection.ts";
import type { LabelledSeat } from "../../../base/games/seats.ts";
import { keysFor } from "../../../base/storage/match-keys.ts";

/** More seats than this are left to the board to list. */
const MOST_CHIPS = 10;

export function isMyTurn({ status, seat, awaiting }: MatchReply): boolean {
  return status === "playing" && seat !== null && awaiting.includes(seat);
}

export function statusOf(match: MatchReply, players: Player[], game: string): string {
  if (match.status === "over") return t("status.over");
  if (match.pausedBy) return t(`status.paused.${match.pausedBy}`);
  if (isMyTurn(match)) return t("status.yourTurn");
  const names = match.awaiting.map((seat) => players[seat]?.label);
  if (names.length > 0) return t("status.turnOf", { name: names.join(", ") });
  return match.seat === null ? t("status.watching") : game;
}

interface Props {
  match: MatchReply;
  players: LabelledSeat[];
  status: string;
  link: Link;
  /** The buttons at its end. */
  children: ComponentChildren;
}

export function StatusBar({ match, players, status, link, children }: Props): JSX.Element {
  const mine = isMyTurn(match);
  const { back } = keysFor(match.id);
  const listed = [...players.entries()].filter(
    ([seat]) => players.length <= MOST_CHIPS || seat === match.seat,
  );
  return (
    <header class={mine ? "bar mine" : "bar"} style={{ "--side": colourOf(match.seat ?? 0) }}>
      <BackLink href={back ?? "/"} label={t(back ? "site.toClass" : "site.home")} />
      <div class="grow bar-text">
        <h1 aria-live="polite">{status}</h1>
        <ul>
          {listed.map(([seat, { label, away, resigned, missed }]) => (
            <li
              key={seat}
              class={
                match.awaiting.includes(seat) ? "awaited" : resigned || away ? "absent" : undefined
              }
            >
              <Badge seat={seat} />
              <bdi>{label}</bdi>
              {(resigned || away) && (
                <small>
                  {t(
                    missed === "lost" ? "seat.outOfTime" : resigned ? "seat.resigned" : "seat.away",
                  )}
                </small>
              )}
            </li>
          ))}
        </ul>
      </div>
      {children}
      <span
        class={`link ${link}`}
        role="img"
        aria-label={t(`link.${link}`)}
        title={t(`link.${link}`)}
      />
    </header>
  );
}
