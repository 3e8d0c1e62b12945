import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../engine/protocol.ts";
import { listingOf } from "../boards/index.ts";
import { showBadge } from "../install.ts";
import { Countdown } from "../match/Countdown.tsx";
import { verdict } from "../match/ResultDialog.tsx";
import { playersOf } from "../players.tsx";
import { arrivals, remember } from "../stored.ts";
import { addText, gameText, t } from "../text/index.ts";
import { profile } from "../text/profile.ts";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { IconButton } from "../ui/Icon.tsx";
import { type Listed, myMatches } from "./summaries.ts";
import "./mine.css";

addText(profile);

function standing({ summary, myTurn }: Listed): string {
  if (!summary) return t("mine.lost");
  const { status, seats, awaiting, result, seat } = summary;
  const players = playersOf(seats);
  if (result) return verdict(result, players, seat)[0];
  if (myTurn) return t("status.yourTurn");
  if (status !== "playing") return t(status === "lobby" ? "mine.lobby" : "status.paused.player");
  return awaiting.length > 0
    ? t("status.turnOf", { name: players[awaiting[0] ?? 0]?.label ?? "" })
    : t("mine.running");
}

function Row({
  listed,
  games,
  onRemove,
}: {
  listed: Listed;
  games: GameInfo[];
  onRemove(): void;
}): JSX.Element {
  const { id, summary, myTurn } = listed;
  const game = summary?.game ?? "";
  const title = gameText(game, { title: games.find((one) => one.id === game)?.title ?? "" })(
    "title",
  );
  const others = playersOf(summary?.seats ?? []).filter((_, seat) => seat !== summary?.seat);
  return (
    <li class={myTurn ? "row due" : "row"}>
      <a class="row grow" href={`/m/${id}`}>
        <img src={listingOf(game).pictures[1]} alt="" />
        <span class="grow">
          <b>{standing(listed)}</b>
          <small>
            {[title, others.map(({ label }) => label).join(", ")].filter(Boolean).join(" · ")}
          </small>
        </span>
        {summary?.deadline && <Countdown deadline={summary.deadline} />}
      </a>
      {!myTurn && <IconButton icon="close" label={t("mine.remove")} onClick={onRemove} />}
    </li>
  );
}

export default function MyMatches({ games }: { games: GameInfo[] }): JSX.Element | null {
  const [looks, setLooks] = useState(0);
  const { value: all } = useLoaded(myMatches, [arrivals.value, looks]);
  const due = all?.filter(({ myTurn }) => myTurn).length;
  useTitle(due ? `(${due}) ${t("status.yourTurn")}` : "");
  useEffect(() => {
    if (due !== undefined) showBadge(due);
    const lookAgain = (): void => setLooks((count) => count + Number(!document.hidden));
    document.addEventListener("visibilitychange", lookAgain);
    return () => document.removeEventListener("visibilitychange", lookAgain);
  }, [due]);
  if (!all?.length) return null;

  const remove = ({ id, summary }: Listed): void => {
    if (summary && summary.status !== "over" && !confirm(t("mine.remove.sure"))) return;
    remember(`match:${id}`, null);
    setLooks(looks + 1);
  };
  const list = (some: Listed[]): JSX.Element => (
    <ul class="mine">
      {some.map((listed) => (
        <Row key={listed.id} listed={listed} games={games} onRemove={() => remove(listed)} />
      ))}
    </ul>
  );
  const finished = all.filter(({ summary }) => summary?.status === "over");
  return (
    <section class="card stack" aria-label={t("mine.title")}>
      <h2>{t("mine.title")}</h2>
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
