// The projector's page shows the code and the nicknames, and then the round, a match or a program. It is never
// sent a real name.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReply, MatchKey } from "../../../../engine/api/types.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useTitle } from "../../../../sdk/board/ui/hooks.ts";
import type { Loader } from "../../../../sdk/board/ui/LazyPart.tsx";
import { MatchFigure } from "../../../../sdk/board/ui/MatchFigure.tsx";
import { serverNow } from "../../../base/api/request.ts";
import { takeFragment } from "../../../base/navigation.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import { setTemporaryKeys } from "../../../base/storage/match-keys.ts";
import { classroom } from "../../../base/text/en/classroom.ts";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import { Podium } from "../../../base/ui/Podium.tsx";
import Qr from "../../../base/ui/Qr.tsx";
import { ClassMatch } from "../ClassMatch.tsx";
import { NotConnected, OfflineNotice } from "../ConnectionNotices.tsx";
import { type ClassClient, useClassClient } from "../class-client.ts";
import { formatCode, useAddress } from "../join-address.ts";
import { useOverview } from "../overview.ts";
import { RoundProgress, roundTitle, useGameTitles } from "../Round.tsx";
import { Standings } from "../Standings.tsx";
import { waitUntilOver } from "../wait-until-over.ts";
import { leadersOf } from "./leaders.ts";
import { Pairings } from "./Pairings.tsx";
import "../classroom.css";
import "./projector.css";

addText(classroom);

const MAX_STANDINGS = 10;
/**
 * Rounds and projected matches older than this are from an earlier lesson, so the code is shown large
 * again instead.
 */
const LESSON_LENGTH = 2 * 3_600_000;

/** The more pupils there are, the smaller their names are drawn. */
function crowdOf(count: number): string {
  if (count <= 16) return "few";
  return count <= 36 ? "several" : "many";
}

function CodeAndRound({ client, reply }: { client: ClassClient; reply: ClassReply }): JSX.Element {
  const { code, title, round, standings, screen } = reply;
  const here = Object.keys(useOverview(client).present).map(Number);
  const { origin, typed } = useAddress();
  const titleOf = useGameTitles();
  const ranked = standings.length > 0;
  const showsRound =
    round !== null &&
    (ranked || round.status !== "over") &&
    serverNow() - round.startedAt < LESSON_LENGTH;
  const leaders = leadersOf(standings).map(({ pupil, rank, name }) => ({
    seat: pupil,
    rank,
    name,
  }));
  useTitle(title);
  return (
    <main class={showsRound ? "projector with-round" : "projector"}>
      <header class="card">
        <div class="grow">
          <p>{t("class.screen.go", { address: typed })}</p>
          <h1 class="code">{formatCode(code)}</h1>
        </div>
        <Qr text={`${origin}/c/${code}`} />
      </header>
      {showsRound && leaders.length > 0 && (
        <Podium places={leaders.map((place) => ({ ...place, unseated: true }))} />
      )}
      <section class="stack meadow">
        <OfflineNotice client={client} />
        {round?.status === "paused" && <p class="notice">{t("class.paused")}</p>}
        <h2 aria-live="polite">{t("class.screen.here", { count: here.length })}</h2>
        <ul class={`names ${crowdOf(here.length)}`}>
          {here.map((pupil) => (
            <li key={pupil}>
              <MatchFigure seat={pupil} unseated mood={pupil % 3 ? "calm" : "waving"} />
              <bdi>{screen?.names[pupil]}</bdi>
            </li>
          ))}
        </ul>
      </section>
      {showsRound && (
        <section class="card stack">
          <h2>{ranked ? t("class.standings") : roundTitle(round, titleOf)}</h2>
          {ranked && <p class="centred">{roundTitle(round, titleOf)}</p>}
          {round.status !== "over" && <RoundProgress round={round} />}
          {ranked && <Standings rows={standings.slice(0, MAX_STANDINGS)} />}
          {!ranked && round.kind === "play" && <Pairings client={client} number={round.number} />}
        </section>
      )}
    </main>
  );
}

function ClassReplay({ match, classPath }: { match: MatchKey; classPath: string }): JSX.Element {
  setTemporaryKeys(match.id, { token: match.token, classPath });
  const load = (): ReturnType<Loader<{ id: string }>> =>
    waitUntilOver(match).then(() => import("../../replay/ReplayPage.tsx"));
  return <Lazy load={load} id={match.id} />;
}

export default function ScreenPage({ code }: { code: string }): JSX.Element {
  const [token] = useState(
    () => takeFragment().get("key") ?? readEntry<string>(`screen:${code}`) ?? "none",
  );
  const client = useClassClient(code, token);
  const reply = client.connection.reply.value;
  const failure = client.connection.failure.value;
  if (failure?.body.code === "not_in_class") return <ErrorPage message={t("class.withdrawn")} />;
  if (!reply?.screen || failure) return <NotConnected client={client} />;
  writeLocalEntry(`screen:${code}`, token);
  const { projected, programSince } = reply.screen;
  if (programSince !== null && serverNow() - programSince < LESSON_LENGTH)
    return (
      <Lazy key={programSince} load={() => import("./ProjectedProgram.tsx")} client={client} />
    );
  if (!projected || serverNow() - projected.since >= LESSON_LENGTH)
    return <CodeAndRound client={client} reply={reply} />;
  const Shown = projected.replay ? ClassReplay : ClassMatch;
  return <Shown key={projected.since} match={projected} classPath={`/c/${code}/screen`} />;
}
