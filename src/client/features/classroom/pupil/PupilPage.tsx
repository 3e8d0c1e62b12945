import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { takeFragment } from "../../../base/navigation.ts";
import { matchOver } from "../../match/play/effects.ts";
import { PACING } from "../pacing.ts";
import { ClassMatch, NotConnected } from "../parts.tsx";
import { type Attending, attend, attending, leave } from "./attending.ts";
import { JoinForm, joinClass } from "./JoinForm.tsx";
import { PupilHome } from "./PupilHome.tsx";

function Inside({ place, atHome }: { place: Attending; atHome: boolean }): JSX.Element {
  const { connection, code } = place.link;
  const reply = connection.match.value;
  const match = reply?.me?.match;
  // Without a socket, the page learns from the match that it has ended. It must then poll the class at the
  // normal rate again, or it would miss the next round's start.
  const ended = match?.over === false && matchOver.value === match.id;
  useEffect(() => {
    if (!ended || connection.link.peek() === "live") return;
    connection.pacing = PACING;
    connection.open();
  }, [ended]);

  if (!reply || connection.failure.value) return <NotConnected link={place.link} />;
  if (!reply.me) {
    return (
      <Page title={reply.title}>
        <section class="card stack">
          <p role="status">{t("class.return.waiting", { number: reply.request ?? 0 })}</p>
          <button type="button" onClick={leave}>
            {t("site.cancel")}
          </button>
        </section>
      </Page>
    );
  }
  if (match && match.id === place.shown && !atHome)
    return <ClassMatch match={match} back={`/c/${code}/room`} />;
  return <PupilHome place={place} reply={reply} me={reply.me} />;
}

export default function PupilPage({
  code,
  atHome,
}: {
  code: string;
  atHome: boolean;
}): JSX.Element {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const open = async (): Promise<void> => {
      const slip = takeFragment().get("slip");
      if (slip) await joinClass(code, { slip }).catch((error: unknown) => toast(explain(error)));
      attend(code);
      setReady(true);
    };
    void open();
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, [code]);
  const place = attending.value;
  if (!ready) return <Loading />;
  return place?.link.code === code ? (
    <Inside key={place.link.token} place={place} atHome={atHome} />
  ) : (
    <JoinForm code={code} />
  );
}
