import type { ComponentChildren, JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { Badge, type Player } from "../../../../sdk/board/players.tsx";
import { colourOf } from "../../../../sdk/board/teams.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { BackLink } from "../../../../sdk/board/ui/Page.tsx";
import type { ConnectionStatus } from "../../../base/connection/connection.ts";
import { awaitsPerson, type LabelledSeat } from "../../../base/games/seats.ts";
import { exitOf, keysFor } from "../../../base/storage/match-keys.ts";
import { Countdown } from "../Countdown.tsx";

/** With more seats than this, the bar shows only the viewer's own, and the board lists the others. */
const MAX_LISTED_SEATS = 10;

export function isMyTurn(match: MatchReply): boolean {
  return match.status === "playing" && match.seat !== null && awaitsPerson(match, match.seat);
}

export function statusOf(match: MatchReply, players: Player[], game: string): string {
  if (match.status === "over") return t("status.over");
  if (match.pausedBy) return t(`status.paused.${match.pausedBy}`);
  if (isMyTurn(match)) return t("status.yourTurn");
  const names = match.awaiting.map((seat) => players[seat]?.label);
  if (names.length > 0) return t("status.turnOf", { name: names.join(", ") });
  return match.seat === null ? t("status.watching") : game;
}

/** Returns the note after a player's name, if the player is not playing in person. */
function absenceOf({ resigned, missed, standIn, away }: LabelledSeat): string | null {
  if (resigned) return t(missed === "lost" ? "seat.outOfTime" : "seat.resigned");
  if (standIn) return `(${t("seat.standIn")})`;
  return away ? t("seat.away") : null;
}

interface Props {
  match: MatchReply;
  players: LabelledSeat[];
  status: string;
  deadline: number | null;
  connectionStatus: ConnectionStatus;
  /** These buttons are shown at the end of the bar. */
  children: ComponentChildren;
}

export function StatusBar({
  match,
  players,
  status,
  deadline,
  connectionStatus,
  children,
}: Props): JSX.Element {
  const myTurn = isMyTurn(match);
  const listed = [...players.entries()].filter(
    ([seat]) => players.length <= MAX_LISTED_SEATS || seat === match.seat,
  );
  return (
    <header class="bar status-bar" style={{ "--side": colourOf(match.seat ?? 0) }}>
      <BackLink {...exitOf(keysFor(match.id))} />
      <div class={myTurn ? "status-card my-turn" : "status-card"}>
        <div class="grow bar-text">
          <h1 aria-live="polite">{status}</h1>
          <ul>
            {listed.map(([seat, player]) => {
              const absence = absenceOf(player);
              return (
                <li
                  key={seat}
                  class={match.awaiting.includes(seat) ? "awaited" : absence ? "absent" : undefined}
                >
                  <Badge seat={seat} />
                  <bdi>{player.label}</bdi>
                  {absence && <small>{absence}</small>}
                </li>
              );
            })}
          </ul>
        </div>
        {deadline !== null && <Countdown deadline={deadline} match={match.id} />}
        <span
          class={`connection-status ${connectionStatus}`}
          role="img"
          aria-label={t(`link.${connectionStatus}`)}
          title={t(`link.${connectionStatus}`)}
        />
      </div>
      {children}
    </header>
  );
}
