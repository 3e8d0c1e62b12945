// What a match asks of the people in it, besides their moves.
import type { JSX } from "preact";
import type { Claim, MatchReply } from "../../engine/protocol.ts";
import { useSecondsLeft } from "../match/Countdown.tsx";
import type { Session } from "../match/session.ts";
import { company } from "../text/company.ts";
import { addText, t } from "../text/index.ts";
import { useTask } from "../ui/hooks.ts";
import { awaitedName, Nudge } from "./Nudge.tsx";
import { Recover } from "./Recover.tsx";

addText(company);

interface Props {
  session: Session;
  match: MatchReply;
  game: string;
}

export default function Prompts({ session, match, game }: Props): JSX.Element | null {
  const [run] = useTask();
  const overdue = useSecondsLeft(match.deadline) === 0 && match.settings.clock?.onExpiry === "ask";
  if (!session.token) {
    const anyoneToBe = match.status === "lobby" || match.seats.some(({ kind }) => kind === "human");
    return anyoneToBe && match.status !== "over" ? (
      <Recover session={session} match={match} />
    ) : null;
  }
  const name = awaitedName(match);
  const settle = (claim: Claim, approve: boolean): void =>
    run(() => session.post("claims/settle", { ...claim, approve }));
  return (
    <>
      {match.claims.slice(0, 1).map((claim) => (
        <div key={claim.number} class="card stack" role="alert">
          <p>
            {t("claim.ask", { name: match.seats[claim.seat]?.name ?? "", number: claim.number })}
          </p>
          <div class="row">
            <button type="button" class="primary grow" onClick={() => settle(claim, true)}>
              {t("claim.approve")}
            </button>
            <button type="button" class="grow" onClick={() => settle(claim, false)}>
              {t("claim.refuse")}
            </button>
          </div>
        </div>
      ))}
      {overdue && name && (
        <button type="button" class="primary" onClick={() => run(() => session.post("skip"))}>
          {t("clock.skip", { name })}
        </button>
      )}
      {!session.keys.local && match.settings.claims && <Nudge match={match} game={game} />}
    </>
  );
}
