import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { writeEntry } from "../../../base/storage/entries.ts";
import { teacher as teacherText } from "../../../base/text/en/teacher.ts";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import { useClassLink } from "../link.ts";
import { useOverview } from "../overview.ts";
import { NotConnected, OfflineNotice, spaced, useAddress } from "../parts.tsx";
import { HeavyUse, Here, Returns } from "./Arrivals.tsx";
import type { TeacherContext } from "./context.ts";
import { Pupils } from "./Pupils.tsx";
import { Running } from "./Running.tsx";
import { Settings } from "./Settings.tsx";
import { StartForm } from "./StartForm.tsx";
import { keepToken, remembered, tokenFor } from "./token.ts";
import "./teacher.css";

addText(teacherText);

const TABS = ["lesson", "pupils", "results", "settings"] as const;

interface Props {
  code: string;
  tab: string;
}

function Tab({ context, tab }: { context: TeacherContext; tab: string }): JSX.Element {
  const { round } = context.reply;
  if (tab === "pupils") return <Pupils context={context} />;
  if (tab === "settings") return <Settings context={context} />;
  if (tab === "results")
    return <Lazy key={tab} load={() => import("./Results.tsx")} context={context} />;
  if (tab === "slips")
    return <Lazy key={tab} load={() => import("./Slips.tsx")} context={context} />;
  return (
    <div class="columns">
      <div class="stack">
        {round && <Running context={context} round={round} />}
        <Here context={context} />
        {!round && <p class="notice">{t("teach.keepLink")}</p>}
      </div>
      <StartForm context={context} />
    </div>
  );
}

function OpenClass({ code, tab, token }: Props & { token: string }): JSX.Element {
  const link = useClassLink(code, token);
  const overview = useOverview(link);
  const { typed } = useAddress();
  const reply = link.connection.match.value;
  const failure = link.connection.failure.value;
  const title = reply?.teacher && reply.title;
  useEffect(() => {
    if (failure?.body.code === "unknown_class") writeEntry(`class:${code}`, null);
    else if (title) keepToken(code, { title, token }, remembered(code) !== undefined);
  }, [title, failure]);
  if (!reply || failure) return <NotConnected link={link} />;
  if (!reply.teacher) return <ErrorPage message={t("teach.noKey")} />;

  const context = { link, reply, teacher: reply.teacher, overview };
  return (
    <Page title={reply.title} class="wide teacher-page">
      <div class="row wrap">
        <p class="grow">
          {t("teach.joinAt", { address: typed })} <b class="code">{spaced(code)}</b>
        </p>
        <a
          class="button"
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
            aria-current={name === tab ? "page" : undefined}
          >
            {t(`teach.tab.${name}`)}
          </a>
        ))}
      </nav>
      <OfflineNotice link={link} />
      <HeavyUse context={context} />
      <Returns context={context} />
      <Tab context={context} tab={tab} />
    </Page>
  );
}

export default function TeacherPage({ code, tab }: Props): JSX.Element {
  const { value: token } = useLoaded(() => tokenFor(code), [code]);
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
