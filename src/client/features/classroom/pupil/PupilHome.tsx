// A pupil sees this page between matches.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassReply, RoundInfo } from "../../../../engine/api/types.ts";
import type { SiteMessages } from "../../../../sdk/board/text/catalogue.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import type { PlainKey } from "../../../../sdk/game/text.ts";
import { Greeting } from "../../../base/ui/Greeting.tsx";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import { OfflineNotice } from "../ConnectionNotices.tsx";
import type { ClassClient } from "../class-client.ts";
import { formatCode } from "../join-address.ts";
import { RoundProgress, roundTitle, useGameTitles } from "../Round.tsx";
import { RoundMatches } from "../RoundMatches.tsx";
import { Standings } from "../Standings.tsx";
import { HandIn } from "./HandIn.tsx";
import { closePupilSession, type PupilSession } from "./pupil-session.ts";

interface Props {
  session: PupilSession;
  reply: ClassReply;
  me: NonNullable<ClassReply["me"]>;
}

function statusKey({ reply: { round }, me }: Props): PlainKey<SiteMessages> | null {
  if (round?.status === "paused") return "class.paused";
  if (me.waiting) return "class.queued";
  return round?.status === "playing" || me.tasks.length > 0 ? null : "class.wait";
}

function ContestMatches({
  client,
  round,
  pupil,
}: {
  client: ClassClient;
  round: RoundInfo;
  pupil: number;
}): JSX.Element | null {
  const { value } = useLoaded(
    () =>
      client.call("GET /api/classes/{code}/rounds/{number}", { params: { number: round.number } }),
    [round.number],
  );
  return value ? <RoundMatches client={client} round={value} pupil={pupil} /> : null;
}

export function PupilHome(props: Props): JSX.Element {
  const { session, reply, me } = props;
  const { client } = session;
  const { code, round, standings } = reply;
  const [question, setQuestion] = useState<Question | null>(null);
  const [run, busy] = useTask();
  const titleOf = useGameTitles();
  const status = statusKey(props);
  const playing = round?.kind === "play" && round.status === "playing";
  const hasTasks = me.tasks.length > 0;
  // A new pupil must note the code down, and would not find it below the tasks.
  const progress = session.work.own.value?.progress;
  const isSlipFirst = hasTasks && progress && Object.keys(progress).length === 0;
  const slip = (
    <>
      <p>
        {t("class.mySlip")}: <b class="code">{formatCode(me.slip)}</b>
      </p>
      <p class="quiet">{t("class.mySlip.about")}</p>
    </>
  );
  const requestAnotherMatch = (): Promise<unknown> =>
    client.change("POST /api/classes/{code}/queue", { body: { leave: me.match?.id } });
  const leaveDevice = async (): Promise<void> => {
    await session.drafts.send();
    await client.connection.leave(() => client.call("POST /api/classes/{code}/leave"));
    closePupilSession();
  };
  return (
    <Page title={reply.title} class={hasTasks ? "with-tasks" : undefined}>
      <OfflineNotice client={client} />
      <Greeting seat={me.id} unseated mood="cheering" lit>
        <b class="centred">{t("class.in")}</b>
        <h2 class="nametag">
          <bdi>{me.name}</bdi>
        </h2>
        <p class="centred" role="status">
          {status && t(status)}
        </p>
        {me.match?.over === false && (
          <a class="button primary big" href={`/c/${code}`}>
            {t("class.toMatch")}
          </a>
        )}
        {playing && me.match?.over === false && (
          <button
            type="button"
            onClick={() =>
              setQuestion({
                label: t("class.another"),
                sure: t("class.another.sure"),
                act: requestAnotherMatch,
              })
            }
          >
            {t("class.another")}
          </button>
        )}
        {playing && me.match?.over && (
          <button
            type="button"
            class="primary big"
            aria-busy={busy}
            onClick={() => run(requestAnotherMatch)}
          >
            {t("class.again")}
          </button>
        )}
      </Greeting>
      {isSlipFirst && <section class="card stack">{slip}</section>}
      {hasTasks && <Lazy load={() => import("./tasks/TaskList.tsx")} session={session} me={me} />}
      <HandIn session={session} reply={reply} />
      {round && (standings.length > 0 || round.kind === "contest") && (
        <section class="card stack">
          <h2>{t("class.standings")}</h2>
          <p class="quiet">{roundTitle(round, titleOf)}</p>
          {round.status !== "over" && <RoundProgress round={round} />}
          <Standings rows={standings} me={me.id} />
          {round.kind === "contest" && round.status === "over" && (
            <ContestMatches client={client} round={round} pupil={me.id} />
          )}
        </section>
      )}
      <section class="card stack">
        {!isSlipFirst && slip}
        <button
          type="button"
          onClick={() =>
            setQuestion({ label: t("class.leave"), sure: t("class.leave.sure"), act: leaveDevice })
          }
        >
          {t("class.leave")}
        </button>
      </section>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Page>
  );
}
