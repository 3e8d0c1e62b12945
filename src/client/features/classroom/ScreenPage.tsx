// The projector's page shows the code and the nicknames, and then the standings or a match. It is never
// sent a real name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReply, MatchKey } from "../../../engine/api/types.ts";
import { colourOf } from "../../../sdk/board/players.tsx";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useTitle } from "../../../sdk/board/ui/hooks.ts";
import type { Loader } from "../../../sdk/board/ui/LazyPart.tsx";
import { serverNow } from "../../base/api/request.ts";
import { takeFragment } from "../../base/navigation.ts";
import { readEntry, writeLocalEntry } from "../../base/storage/entries.ts";
import { lendKeys } from "../../base/storage/match-keys.ts";
import { Lazy } from "../../base/ui/Lazy.tsx";
import Qr from "../../base/ui/Qr.tsx";
import { untilFinished } from "./finished.ts";
import { type ClassLink, useClassLink } from "./link.ts";
import { useOverview } from "./overview.ts";
import {
  ClassMatch,
  NotConnected,
  OfflineNotice,
  Progress,
  roundTitle,
  Standings,
  spaced,
  useAddress,
  useGameTitles,
} from "./parts.tsx";

const MOST_RANKED = 10;
/**
 * Standings and projected matches older than this are from an earlier lesson, so the code is shown large
 * again instead.
 */
const SAME_LESSON = 2 * 3_600_000;

function Wall({ link, reply }: { link: ClassLink; reply: ClassReply }): JSX.Element {
  const { code, title, round, standings, screen } = reply;
  const here = Object.keys(useOverview(link).present).map(Number);
  const { origin, typed } = useAddress();
  const titleOf = useGameTitles();
  const ranked =
    round !== null && standings.length > 0 && serverNow() - round.startedAt < SAME_LESSON;
  useTitle(title);
  return (
    <main class={ranked ? "wall ranked" : "wall"}>
      <header class="card">
        <div class="grow">
          <p>{t("class.screen.go", { address: typed })}</p>
          <h1 class="code">{spaced(code)}</h1>
        </div>
        <Qr text={`${origin}/c/${code}`} />
      </header>
      <section class="stack">
        <OfflineNotice link={link} />
        {round?.status === "paused" && <p class="notice">{t("class.paused")}</p>}
        <h2 aria-live="polite">{t("class.screen.here", { count: here.length })}</h2>
        <ul class={here.length > 40 ? "names many" : "names"}>
          {here.map((pupil) => (
            <li key={pupil} style={{ background: colourOf(pupil) }}>
              <bdi>{screen?.names[pupil]}</bdi>
            </li>
          ))}
        </ul>
      </section>
      {ranked && (
        <section class="card stack">
          <h2>{t("class.standings")}</h2>
          <p class="centred">{roundTitle(round, titleOf)}</p>
          {round.status !== "over" && <Progress round={round} />}
          <Standings rows={standings.slice(0, MOST_RANKED)} />
        </section>
      )}
    </main>
  );
}

function ClassReplay({ match, back }: { match: MatchKey; back: string }): JSX.Element {
  lendKeys(match.id, { token: match.token, back });
  const load = (): ReturnType<Loader<{ id: string }>> =>
    untilFinished(match).then(() => import("../replay/ReplayPage.tsx"));
  return <Lazy load={load} id={match.id} />;
}

export default function ScreenPage({ code }: { code: string }): JSX.Element {
  const [token] = useState(
    () => takeFragment().get("key") ?? readEntry<string>(`screen:${code}`) ?? "none",
  );
  const link = useClassLink(code, token);
  const reply = link.connection.match.value;
  if (!reply?.screen || link.connection.failure.value) return <NotConnected link={link} />;
  writeLocalEntry(`screen:${code}`, token);
  const { projected } = reply.screen;
  if (!projected || serverNow() - projected.since >= SAME_LESSON)
    return <Wall link={link} reply={reply} />;
  const Shown = projected.replay ? ClassReplay : ClassMatch;
  return <Shown key={projected.since} match={projected} back={`/c/${code}/screen`} />;
}
