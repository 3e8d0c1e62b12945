import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubMatchInfo, ClubReply } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../sdk/board/ui/Confirm.tsx";
import { IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { api } from "../../base/api/request.ts";
import { type ClubProps, nameIn, namesIn, titleOf } from "./club-client.ts";
import { MatchRow } from "./MatchRow.tsx";

function isDue({ you }: ClubReply, { awaiting, unanswered }: ClubMatchInfo): boolean {
  // A real-time match awaits nobody's turn, but it still waits for those who have not answered.
  return you !== null && (awaiting.length > 0 ? awaiting : unanswered).includes(you);
}

/** Says who is waiting for whom. */
function describeWait(club: ClubReply, match: ClubMatchInfo): string {
  const { awaiting, unanswered, starter, status } = match;
  if (unanswered.includes(club.you ?? 0))
    return t("club.challenged", { name: nameIn(club, starter) });
  if (isDue(club, match)) return t("status.yourTurn");
  const awaited = awaiting.length > 0 ? awaiting : unanswered;
  if (awaited.length > 0) return t("club.waitingFor", { names: namesIn(club, awaited) });
  return status === "paused" ? t("status.paused.player") : t("club.underWay");
}

export function RunningMatches({ club, games, refresh }: ClubProps): JSX.Element | null {
  const [question, setQuestion] = useState<Question | null>(null);
  const urgency = (match: ClubMatchInfo): number =>
    [isDue(club, match), match.unanswered.includes(club.you ?? 0), match.token].filter(Boolean)
      .length;
  const running = club.matches
    .filter(({ result }) => !result)
    .sort((a, b) => urgency(b) - urgency(a));
  const declineButton = ({ id, token, starter, unanswered }: ClubMatchInfo): JSX.Element | null => {
    const isStarter = starter === club.you;
    if (isStarter ? unanswered.length === 0 : !unanswered.includes(club.you ?? 0)) return null;
    const label = t(isStarter ? "club.callOff" : "club.decline");
    const act = (): Promise<unknown> =>
      api("POST /api/matches/{id}/decline", { params: { id }, token }).finally(refresh);
    return (
      <IconButton
        icon="close"
        label={label}
        onClick={() => setQuestion({ label, sure: t("club.decline.sure"), act })}
      />
    );
  };
  if (running.length === 0) return null;
  return (
    <section class="card stack" aria-label={t("club.running")}>
      <h2>{t("club.running")}</h2>
      <ul class="my-matches">
        {running.map((match) => (
          <MatchRow
            key={match.id}
            club={club.id}
            match={match}
            title={describeWait(club, match)}
            detail={`${titleOf(games, match.game)} · ${namesIn(club, match.members)}`}
            isDue={isDue(club, match)}
            isChallenge={match.unanswered.includes(club.you ?? 0)}
          >
            {declineButton(match)}
          </MatchRow>
        ))}
      </ul>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </section>
  );
}
