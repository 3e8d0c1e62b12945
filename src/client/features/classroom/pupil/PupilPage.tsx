import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { takeFragment } from "../../../base/navigation.ts";
import { classroom } from "../../../base/text/en/classroom.ts";
import { Lazy } from "../../../base/ui/Lazy.tsx";
import { lastFinishedMatch } from "../../match/play/effects.ts";
import { ClassMatch } from "../ClassMatch.tsx";
import { NotConnected } from "../ConnectionNotices.tsx";
import { CLASS_POLLING } from "../polling.ts";
import { JoinForm, joinClass } from "./JoinForm.tsx";
import { PupilHome } from "./PupilHome.tsx";
import {
  closePupilSession,
  openPupilSession,
  type PupilSession,
  pupilSession,
} from "./pupil-session.ts";
import "../classroom.css";

addText(classroom);

/** These are the parts of the page's path after the class's code. */
interface Place {
  part: string;
  task: string;
}

function JoinedClass({ session, part, task }: Place & { session: PupilSession }): JSX.Element {
  const { connection, code } = session.client;
  const reply = connection.reply.value;
  const match = reply?.me?.match;
  // Without a socket, the page learns from the match that it has ended. It must then poll the class at the
  // normal rate again, or it would miss the next round's start.
  const ended = match?.over === false && lastFinishedMatch.value === match.id;
  useEffect(() => {
    if (!ended || connection.status.peek() === "live") return;
    connection.polling = CLASS_POLLING;
    connection.open();
  }, [ended]);

  if (!reply || connection.failure.value) return <NotConnected client={session.client} />;
  if (!reply.me) {
    return (
      <Page title={reply.title}>
        <section class="card stack">
          <p role="status">{t("class.return.waiting", { number: reply.request ?? 0 })}</p>
          <button type="button" onClick={closePupilSession}>
            {t("site.cancel")}
          </button>
        </section>
      </Page>
    );
  }
  if (part === "task" || part === "play")
    return (
      <Lazy
        key={`${part}/${task}`}
        load={() => import("./tasks/TaskPage.tsx")}
        session={session}
        me={reply.me}
        id={Number(task)}
        playing={part === "play"}
      />
    );
  if (match && match.id === session.shownMatch && part !== "room")
    return <ClassMatch match={match} classPath={`/c/${code}/room`} />;
  return <PupilHome session={session} reply={reply} me={reply.me} />;
}

export default function PupilPage({ code, ...place }: Place & { code: string }): JSX.Element {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const open = async (): Promise<void> => {
      const slip = takeFragment().get("slip");
      if (slip) await joinClass(code, { slip }).catch((error: unknown) => toast(explain(error)));
      openPupilSession(code);
      setReady(true);
    };
    void open();
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, [code]);
  const session = pupilSession.value;
  if (!ready) return <Loading />;
  return session?.client.code === code ? (
    <JoinedClass key={session.client.token} session={session} {...place} />
  ) : (
    <JoinForm code={code} />
  );
}
