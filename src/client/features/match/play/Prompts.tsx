// Shows the questions and notices that a match has for its players, apart from their moves.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply, Missed } from "../../../../engine/api/types.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { summariesOf } from "../../../base/api/summaries.ts";
import { hasStandIn, nameOf, playersOf } from "../../../base/games/seats.ts";
import { matchMessages } from "../../../base/text/en/match.ts";
import { useSecondsLeft } from "../Countdown.tsx";
import { SeatOffers } from "../recovery/SeatOffers.tsx";
import type { Session } from "../session.ts";
import { InlineQuestion } from "./InlineQuestion.tsx";
import { hasResigned, Reminder } from "./Reminder.tsx";

addText(matchMessages);

interface Props {
  session: Session;
  match: MatchReply;
}

function ClaimPrompt({ session, match }: Props): JSX.Element | null {
  const claim = match.claims.find(({ name }) => name === null);
  if (!claim) return null;
  const key = claim.seat === match.seat ? "claim.ask.own" : "claim.ask";
  return (
    <InlineQuestion
      key={claim.number}
      text={t(key, { name: nameOf(match.seats[claim.seat]), number: claim.number })}
      yes={t("claim.approve")}
      no={t("claim.refuse")}
      onAnswer={(approve) =>
        session.call("POST /api/matches/{id}/claims/settle", {
          body: { seat: claim.seat, number: claim.number, approve },
        })
      }
    />
  );
}

/** Asks the host whether a newcomer may have a bot's seat. No other player may decide that. */
function TakeOverPrompt({ session, match }: Props): JSX.Element | null {
  const claim = match.claims.find(({ name }) => name !== null);
  if (!claim?.name || !session.keys.hostToken || match.status === "over") return null;
  const { seat, number, name } = claim;
  return (
    <InlineQuestion
      key={number}
      text={t("takeOver.ask", { name, number, bot: playersOf(match.seats)[seat]?.label ?? "" })}
      yes={t("claim.approve")}
      no={t("claim.refuse")}
      onAnswer={(approve) =>
        session.callAsHost("POST /api/matches/{id}/claims/settle", {
          body: { seat, number, approve },
        })
      }
    />
  );
}

/**
 * Asks the seat's owner about a device that another player let in. Both devices get the same replies, so
 * only the summary tells which one this is.
 */
function HandoverPrompt({ session }: Pick<Props, "session">): JSX.Element | null {
  const { value: [summary] = [] } = useLoaded(
    () => summariesOf([{ id: session.id, token: session.token }]),
    [session],
  );
  if (!summary || "error" in summary || summary.claimed) return null;
  return (
    <InlineQuestion
      text={t("handover.ask")}
      yes={t("handover.undo")}
      no={t("handover.keep")}
      onAnswer={(undo) =>
        session.call("POST /api/matches/{id}/handover", { body: { keep: !undo } })
      }
    />
  );
}

function PausePrompt({ session, match }: Props): JSX.Element | null {
  const { pauseAsked, seat, seats, status } = match;
  if (pauseAsked.length === 0 || status !== "playing") return null;
  if (seat !== null && pauseAsked.includes(seat)) return <p class="notice">{t("pause.asked")}</p>;
  const isHost = session.keys.hostToken !== undefined;
  if (!isHost && hasResigned(match)) return null;
  const names = pauseAsked.map((asker) => nameOf(seats[asker])).join(", ");
  return (
    <InlineQuestion
      text={t("pause.ask", { name: names })}
      yes={t("menu.pause")}
      no={t("pause.refuse")}
      onAnswer={(on) =>
        on && seat === null
          ? session.callAsHost("POST /api/matches/{id}/pause")
          : session.call("POST /api/matches/{id}/pause/ask", { body: { on } })
      }
    />
  );
}

function MissedNotice({
  match,
  missed,
}: Pick<Props, "match"> & { missed: Missed }): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  return dismissed ? null : (
    <div class="card row" role="status">
      <p class="grow">
        {t(`missed.${missed}`)} <a href={`/m/${match.id}/replay?sinceTurn`}>{t("missed.watch")}</a>
      </p>
      <IconButton icon="close" label={t("site.close")} onClick={() => setDismissed(true)} />
    </div>
  );
}

/** On a shared device the late player has the page, so the others skip the turn there, with one of their own tokens. */
function SkipPrompt({ session, match }: Props): JSX.Element | null {
  const [run] = useTask();
  const { seat, seats, settings } = match;
  const [, otherToken] =
    Object.entries(session.keys.local ?? {}).find(([other]) => Number(other) !== seat) ?? [];
  const isOwnTurn =
    otherToken &&
    settings.clock?.onExpiry === "ask" &&
    seat !== null &&
    match.awaiting.includes(seat);
  const { late, from, token } = isOwnTurn
    ? { late: [seat], from: match.deadline, token: otherToken }
    : { late: match.skippable, from: match.skippableAt, token: session.token };
  if (useSecondsLeft(from, match.id) !== 0) return null;
  return (
    <button
      type="button"
      class="primary"
      onClick={() => run(() => session.call("POST /api/matches/{id}/skip", { token }))}
    >
      {t("clock.skip", { name: late.map((one) => nameOf(seats[one])).join(", ") })}
    </button>
  );
}

export default function Prompts({
  session,
  match,
  game,
}: Props & { game: string }): JSX.Element | null {
  if (!session.token)
    return match.status === "over" ? null : <SeatOffers session={session} match={match} />;
  const { handedOver, missed } = match.seats[match.seat ?? -1] ?? {};
  return (
    <>
      <ClaimPrompt session={session} match={match} />
      <TakeOverPrompt session={session} match={match} />
      {handedOver && <HandoverPrompt session={session} />}
      <PausePrompt session={session} match={match} />
      {missed && match.status !== "over" && <MissedNotice match={match} missed={missed} />}
      <SkipPrompt session={session} match={match} />
      {!session.keys.local &&
        match.settings.claims &&
        !hasStandIn(match) &&
        !hasResigned(match) && <Reminder match={match} game={game} />}
    </>
  );
}
