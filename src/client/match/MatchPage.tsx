import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { followPage } from "../connection/page.ts";
import { keysFor, saveKeys } from "../keys.ts";
import { Trouble } from "../pages/Trouble.tsx";
import { takeFragment } from "../router.ts";
import { explain, t } from "../text/index.ts";
import { Loading } from "../ui/Lazy.tsx";
import { Lobby } from "./Lobby.tsx";
import { Play } from "./Play.tsx";
import { Session } from "./session.ts";

function openSession(id: string): Session {
  const token = takeFragment().get("seat");
  // A token from a link is kept only once it has worked, so a dead link cannot displace a good seat.
  return new Session(id, token ? { ...keysFor(id), token } : keysFor(id));
}

export function MatchPage({ id }: { id: string }): JSX.Element {
  const [session, setSession] = useState(() => openSession(id));
  const reopen = (): void => setSession(openSession(id));
  const shown = session.playback.shown.value;
  const kit = session.kit.value;
  const failure = session.connection.failure.value;
  const seated = typeof shown?.match.seat === "number";

  useEffect(() => {
    const leave = followPage(session.connection);
    const onLink = (): void => setSession(openSession(id));
    addEventListener("hashchange", onLink);
    return () => {
      removeEventListener("hashchange", onLink);
      leave();
      session.kit.peek()?.outbox.close();
    };
  }, [session, id]);
  useEffect(() => {
    if (seated && keysFor(id).token !== session.keys.token) saveKeys(id, session.keys);
  }, [seated, session, id]);

  if (failure?.body.code === "unknown_token") {
    const forget = (): void => {
      const dead = session.keys.token ? "token" : "hostToken";
      if (keysFor(id)[dead] === session.keys[dead]) saveKeys(id, { [dead]: undefined });
      reopen();
    };
    return (
      <Trouble message={explain(failure)}>
        <button type="button" onClick={forget}>
          {t("match.watch")}
        </button>
      </Trouble>
    );
  }
  const error = failure ?? session.loadError.value;
  if (error) return <Trouble message={explain(error)} retry={failure?.status !== 404} />;
  if (!shown && session.connection.link.value === "offline")
    return <Trouble message={t("link.offline")} />;
  if (!shown || !kit) return <Loading />;
  if (shown.match.status === "lobby")
    return <Lobby session={session} book={kit.book} match={shown.match} onJoined={reopen} />;
  return <Play session={session} kit={kit} shown={shown} />;
}
