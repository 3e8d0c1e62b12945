import { HAS_PUZZLES } from "games:listings";
import puzzleFiles from "games:puzzles/index.ts";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { writeEntry } from "../../../base/storage/entries.ts";
import { classroom } from "../../../base/text/en/classroom.ts";
import { teacher as teacherText } from "../../../base/text/en/teacher.ts";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import { syncInBackground } from "../../profile/sync.ts";
import { LessonsLink } from "../../puzzles/LessonsLink.tsx";
import { NotConnected, OfflineNotice } from "../ConnectionNotices.tsx";
import { useClassClient } from "../class-client.ts";
import { formatCode, useAddress } from "../join-address.ts";
import { useOverview } from "../overview.ts";
import { HeavyUse, PresentPupils, ReturnRequests } from "./Attendance.tsx";
import type { TeacherContext } from "./context.ts";
import { RunningRound } from "./RunningRound.tsx";
import { StartForm } from "./StartForm.tsx";
import { useClassWork } from "./tasks/class-work.ts";
import { needingHelp } from "./tasks/insights.ts";
import { forgetToken, rememberedToken, storeToken, tokenFor } from "./token.ts";
import "../classroom.css";
import "./teacher.css";

addText(classroom);
addText(teacherText);

const TABS = ["lesson", "tasks", "marks", "pupils", "results", "settings"] as const;

interface Props {
  code: string;
  tab: string;
}

const loadTasksTab = () => import("./tasks/TasksTab.tsx");

/** Fetches the grid's code and the puzzles' titles while the class is still connecting. The tab reports any failure. */
function prefetchTasksTab(): void {
  const puzzles = Object.values(puzzleFiles).map((load) => load());
  Promise.all([loadTasksTab(), ...puzzles]).catch(() => {});
}

function Tab({ context, tab }: { context: TeacherContext; tab: string }): JSX.Element {
  const { round } = context.reply;
  if (tab === "pupils")
    return <Lazy key={tab} load={() => import("./Pupils.tsx")} context={context} />;
  if (tab === "settings")
    return <Lazy key={tab} load={() => import("./settings/Settings.tsx")} context={context} />;
  if (tab === "tasks") return <Lazy key={tab} load={loadTasksTab} context={context} />;
  if (tab === "marks")
    return <Lazy key={tab} load={() => import("./marks/Markbook.tsx")} context={context} />;
  if (tab.startsWith("report")) {
    const only = Number(tab.split("-")[1]) || undefined;
    return <Lazy key={tab} load={() => import("./marks/Reports.tsx")} {...{ context, only }} />;
  }
  if (tab === "results")
    return <Lazy key={tab} load={() => import("./Results.tsx")} context={context} />;
  if (tab === "slips")
    return <Lazy key={tab} load={() => import("./Slips.tsx")} context={context} />;
  return (
    <div class="columns">
      <div class="stack">
        {round && !round.imported && <RunningRound context={context} round={round} />}
        <PresentPupils context={context} />
        {HAS_PUZZLES && !round && (
          <section class="card row wrap">
            <p class="grow">{t("teach.course")}</p>
            <LessonsLink class="button">{t("teach.course.open")}</LessonsLink>
          </section>
        )}
        {!round && <p class="notice">{t("teach.keepLink")}</p>}
      </div>
      <StartForm context={context} />
    </div>
  );
}

function OpenClass({ code, tab, token }: Props & { token: string }): JSX.Element {
  const client = useClassClient(code, token);
  const overview = useOverview(client);
  const work = useClassWork(client);
  const { typed } = useAddress();
  const reply = client.connection.reply.value;
  const failure = client.connection.failure.value;
  const title = reply?.teacher && reply.title;
  const isWithdrawn = failure?.body.code === "not_in_class";
  useEffect(() => {
    if (failure?.body.code === "unknown_class") writeEntry(`class:${code}`, null);
    else if (isWithdrawn) void syncInBackground().then(() => forgetToken(code, token));
    else if (title) storeToken(code, { title, token }, rememberedToken(code) !== undefined);
  }, [title, failure]);
  if (isWithdrawn) return <ErrorPage message={t("class.withdrawn")} />;
  if (!reply || failure) return <NotConnected client={client} />;
  if (!reply.teacher) return <ErrorPage message={t("teach.noKey")} />;

  const context = { client, reply, teacher: reply.teacher, overview, work };
  const { pupils, tasks } = reply.teacher;
  const currentTab = tab.startsWith("report") ? "marks" : tab;
  const tried = tasks.find(({ id }) => tab === `try-${id}`);
  if (tried)
    return <Lazy key={tab} load={() => import("./tasks/TryTask.tsx")} code={code} task={tried} />;
  const toMarkbook = { href: `/c/${code}/teacher/marks`, label: t("teach.toMarkbook") };
  const waiting = needingHelp(work.grid.value ?? {}, pupils, tasks).length;
  return (
    <Page
      title={reply.title}
      class="wide teacher-page"
      back={tab.startsWith("report") ? toMarkbook : undefined}
    >
      <div class="card row wrap join-code">
        <p class="grow">
          {t("teach.joinAt", { address: typed })} <b class="code">{formatCode(code)}</b>
        </p>
        <a
          class="button secondary"
          target="projector"
          href={`/c/${code}/screen#key=${reply.teacher.screenToken}`}
        >
          {t("teach.projector")}
        </a>
      </div>
      <nav class="tabs">
        {TABS.map((name) => (
          <a
            key={name}
            href={`/c/${code}/teacher/${name}`}
            aria-current={name === currentTab ? "page" : undefined}
          >
            {t(`teach.tab.${name}`)}{" "}
            {name === "tasks" && waiting > 0 && <span class="count">{waiting}</span>}
          </a>
        ))}
      </nav>
      <OfflineNotice client={client} />
      <HeavyUse context={context} />
      <ReturnRequests context={context} />
      <Tab context={context} tab={tab} />
    </Page>
  );
}

export default function TeacherPage({ code, tab }: Props): JSX.Element {
  const { value: token } = useLoaded(() => tokenFor(code), [code]);
  useLayoutEffect(() => {
    if (tab === "tasks") prefetchTasksTab();
  }, []);
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  if (token === undefined) return <Loading />;
  return token ? (
    <OpenClass code={code} tab={tab || "lesson"} token={token} />
  ) : (
    <ErrorPage message={t("teach.noKey")} />
  );
}
