import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../../../engine/api/types.ts";
import { addText, gameText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useTitle } from "../../../../sdk/board/ui/hooks.ts";
import { Icon, IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { coverOf } from "../../../base/games/listings.ts";
import { hasStandIn, playersOf } from "../../../base/games/seats.ts";
import { showBadge } from "../../../base/installed-app.ts";
import { isOffline } from "../../../base/offline/ids.ts";
import { entriesReceived } from "../../../base/storage/entries.ts";
import { forgetMatch } from "../../../base/storage/forget-match.ts";
import { unsentCommands } from "../../../base/storage/match-keys.ts";
import { slotsCleared } from "../../../base/storage/unconfirmed.ts";
import { profile } from "../../../base/text/en/profile.ts";
import { useRefresh } from "../../../base/ui/use-refresh.ts";
import { Countdown } from "../Countdown.tsx";
import { describeResult } from "../describe-result.ts";
import { type ListedMatch, myMatches, refreshMatches } from "./summaries.ts";
import "./my-matches.css";

addText(profile);

function describeStatus({ id, keys, summary, myTurn, rematchOffered }: ListedMatch): string {
  if (!summary) return t(summary === null ? "mine.lost" : "mine.running");
  if (rematchOffered) return t("mine.rematch");
  const unsent = unsentCommands(id, summary.seat).read();
  if (unsent && !summary.result)
    return t("mine.unsent", { count: unsent.pending.length + unsent.held.length });
  const { status, seats, awaiting, result, seat } = summary;
  const players = playersOf(seats);
  if (result) return describeResult(result, players, seat)[0];
  if (myTurn) return t("status.yourTurn");
  if (hasStandIn(summary) && !keys.local) return t("status.standIn");
  if (status !== "playing") return t(status === "lobby" ? "mine.lobby" : "status.paused.player");
  return awaiting.length > 0
    ? t("status.turnOf", { name: awaiting.map((other) => players[other]?.label).join(", ") })
    : t("mine.running");
}

/** Names a daily challenge as such, a mission by its number, and for any other match those who have taken the other seats. */
function describeOpponents({ summary }: ListedMatch): string {
  if (!summary) return "";
  if (summary.daily) return t("mine.daily");
  if (summary.mission) return t("mine.campaign", { level: summary.mission.number });
  return playersOf(summary.seats)
    .filter(({ name, level }, seat) => seat !== summary.seat && (name || level))
    .map(({ label }) => label)
    .join(", ");
}

function Row({
  listed,
  games,
  onRemove,
}: {
  listed: ListedMatch;
  games: GameInfo[];
  onRemove(): void;
}): JSX.Element {
  const { id, summary, myTurn } = listed;
  const game = summary?.game ?? "";
  const title = gameText(game, { title: games.find((one) => one.id === game)?.title ?? "" })(
    "title",
  );
  return (
    <li class={myTurn || listed.rematchOffered ? "row due" : "row"}>
      <a class="row grow" href={`/m/${id}`}>
        <img src={coverOf(game).mascot} style={{ background: coverOf(game).sky }} alt="" />
        <span class="grow">
          <b>{describeStatus(listed)}</b>
          <small>
            {[title, describeOpponents(listed), isOffline(id) && t("mine.offline")]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
        {summary?.deadline && !isOffline(id) && <Countdown deadline={summary.deadline} />}
        {myTurn && <Icon name="play" />}
      </a>
      {!myTurn && <IconButton icon="close" label={t("mine.remove")} onClick={onRemove} />}
    </li>
  );
}

/** Keeps the list current while the page is in use. */
function useMatches(): { all: ListedMatch[]; failed: boolean; reread(): void } {
  const [{ all, failed }, setState] = useState(() => ({ all: myMatches(), failed: false }));
  useRefresh(
    async (isRoutine, signal) => {
      const failure = await refreshMatches(!isRoutine).then(
        () => false,
        () => true,
      );
      if (!signal.aborted) setState({ all: myMatches(), failed: failure });
    },
    [entriesReceived.value, slotsCleared.value],
  );
  return { all, failed, reread: () => setState({ all: myMatches(), failed }) };
}

export default function MyMatches({ games }: { games: GameInfo[] }): JSX.Element | null {
  const { all, failed, reread } = useMatches();
  const due = all.filter(({ myTurn }) => myTurn).length;
  useTitle(due ? `(${due}) ${t("status.yourTurn")}` : "");
  useEffect(() => showBadge(due), [due]);
  if (all.length === 0) return null;

  const remove = ({ id, summary }: ListedMatch): void => {
    if (summary && summary.status !== "over" && !confirm(t("mine.remove.sure"))) return;
    forgetMatch(id);
    reread();
  };
  const list = (some: ListedMatch[]): JSX.Element => (
    <ul class="my-matches">
      {some.map((listed) => (
        <Row key={listed.id} listed={listed} games={games} onRemove={() => remove(listed)} />
      ))}
    </ul>
  );
  const finished = all.filter(
    ({ summary, rematchOffered }) => summary?.status === "over" && !rematchOffered,
  );
  return (
    <section class="card stack" aria-label={t("mine.title")}>
      <h2>{t("mine.title")}</h2>
      {failed && (
        <p class="quiet" role="status">
          {t("mine.stale")}
        </p>
      )}
      {finished.length < all.length && list(all.filter((listed) => !finished.includes(listed)))}
      {finished.length > 0 && (
        <details>
          <summary>{t("mine.finished", { count: finished.length })}</summary>
          {list(finished)}
        </details>
      )}
    </section>
  );
}
