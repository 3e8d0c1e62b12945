import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RequestBody } from "../../../../engine/api/index.ts";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { MatchFigure } from "../../../../sdk/board/ui/MatchFigure.tsx";
import type { LoadedGame } from "../../../base/api/site.ts";
import { botName, playersOf } from "../../../base/games/seats.ts";
import { navigate } from "../../../base/navigation.ts";
import { forgetSeat } from "../../../base/storage/match-keys.ts";
import { useSecondsLeft } from "../Countdown.tsx";
import type { Session } from "../session.ts";
import "./lobby.css";

interface Props {
  session: Session;
  game: LoadedGame;
  match: MatchReply;
}

/** Lists who has joined. The host can change seats and teams here, and start the match. */
export function LobbySeats({ session, game: { info, say }, match }: Props): JSX.Element {
  const [difficulty, setDifficulty] = useState(info.bots[0] ?? "");
  const [run, busy] = useTask(say);
  const isHost = session.keys.hostToken !== undefined;
  const players = playersOf(match.seats);
  const isFree = (seat: number): boolean =>
    match.seats[seat]?.kind === "human" && match.seats[seat].name === null;
  // Two seats are always rivals.
  const hasTeams = info.teams && players.length > 2;
  const teams = players.map((_, team) => ({
    value: team,
    label: t("seat.team", { team: team + 1 }),
  }));
  const mayStart = useSecondsLeft(match.startableAt) === 0 && match.seat !== null;
  const leave = async (): Promise<void> => {
    const { hostToken, visiting } = session.keys;
    await session.connection.leave(() => session.call("POST /api/matches/{id}/leave"));
    if (!visiting) forgetSeat(session.id);
    if (hostToken) session.reopen();
    else navigate("/");
  };
  const start = (): void =>
    run(() => session.callAsHost("POST /api/matches/{id}/start", { body: { level: difficulty } }));
  const setTeam = (seat: number, team: number): void =>
    run(() =>
      session.callAsHost("POST /api/matches/{id}/seats/{seat}/team", {
        params: { seat },
        body: { team },
      }),
    );
  const replaceSeat = (
    seat: number,
    body: RequestBody<"POST /api/matches/{id}/seats/{seat}">,
  ): void =>
    run(() =>
      session.callAsHost("POST /api/matches/{id}/seats/{seat}", { params: { seat }, body }),
    );

  return (
    <section class="card stack">
      <h2>{t("lobby.players")}</h2>
      <ul class="lobby-seats">
        {players.map(({ label, team, kind, faction }, seat) => (
          <li key={`${seat} ${label}`} class={isFree(seat) ? "free" : undefined}>
            <MatchFigure
              seat={seat}
              bot={kind === "bot"}
              lit={seat === match.seat}
              mood={isFree(seat) ? "calm" : "waving"}
            />
            <bdi>
              {label} {seat === match.seat && <small>({t("seat.you")})</small>}
            </bdi>
            {faction && <small>{unchecked(say)(`faction.${faction}`)}</small>}
            {hasTeams && !isHost && <small>{t("seat.team", { team: team + 1 })}</small>}
            {hasTeams && isHost && (
              <Select
                bare
                label={t("lobby.team", { name: label })}
                value={team}
                items={teams}
                onChange={(chosen) => setTeam(seat, chosen)}
              />
            )}
            {isHost && isFree(seat) && (
              <IconButton
                icon="plus"
                label={t("lobby.addBot")}
                onClick={() => replaceSeat(seat, { kind: "bot", level: difficulty })}
              />
            )}
            {isHost && !isFree(seat) && seat !== match.seat && (
              <IconButton
                icon="close"
                label={t("lobby.free", { name: label })}
                onClick={() => replaceSeat(seat, { kind: "human" })}
              />
            )}
          </li>
        ))}
      </ul>
      <p class="quiet" role="status">
        {t("lobby.waiting", { count: players.filter((_, seat) => isFree(seat)).length })}{" "}
        {!isHost && match.seat !== null && !mayStart && t("lobby.hostAway")}
      </p>
      {(isHost || mayStart) && (
        <div class="row wrap">
          {info.bots.length > 1 && (
            <Select
              bare
              label={t("lobby.difficulty")}
              value={difficulty}
              onChange={setDifficulty}
              items={info.bots.map((value) => ({ value, label: botName(value) }))}
            />
          )}
          <button type="button" class="secondary grow" aria-busy={busy} onClick={start}>
            {t("lobby.start")}
          </button>
        </div>
      )}
      {match.seat !== null && !session.keys.local && (
        <button type="button" class="plain" onClick={() => run(leave)}>
          {t("lobby.leave")}
        </button>
      )}
    </section>
  );
}
