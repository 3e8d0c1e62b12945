import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { summariesOf } from "../../base/api/summaries.ts";
import { MatchConnection } from "../../base/connection/match-connection.ts";
import { connectPage } from "../../base/connection/page-lifecycle.ts";
import { awaitsPerson, nameOf } from "../../base/games/seats.ts";
import { takeFragment } from "../../base/navigation.ts";
import { isOffline } from "../../base/offline/ids.ts";
import { entryNames } from "../../base/storage/entries.ts";
import { keysFor, type MatchKeys, saveKeys } from "../../base/storage/match-keys.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { Lazy } from "../../base/ui/Lazy.tsx";
import { syncInBackground } from "../profile/sync.ts";
import { Play } from "./play/Play.tsx";
import { type ReopenOptions, Session } from "./session.ts";

/** The rest of a game is downloaded for offline play after this many milliseconds, when its board has its art. */
const STORE_FILES_AFTER = 10_000;

/**
 * Says whether the link is for a different seat than this device has, as when a host tries out a player's
 * link.
 */
async function isAnotherSeat(id: string, linked: string): Promise<boolean> {
  const { token } = keysFor(id);
  if (!token || token === linked) return false;
  const [own, other] = await summariesOf([
    { id, token },
    { id, token: linked },
  ]).catch(() => []);
  if (!own || !other) return true;
  return "seat" in own && "seat" in other && own.seat !== other.seat;
}

async function keysToOpen(id: string): Promise<MatchKeys> {
  const token = takeFragment().get("seat");
  // A token from a link is stored only once it has worked, so that an outdated link cannot replace a valid
  // token.
  if (token && (await isAnotherSeat(id, token))) {
    toast(t("match.visiting"));
    return { token, visiting: true };
  }
  if (token) return { ...keysFor(id), token };
  // The profile may have joined the match on another device, or may still have to be restored from the
  // cookie.
  const lacksKeys = (): boolean => !keysFor(id).token && !keysFor(id).hostToken;
  if (lacksKeys()) await syncInBackground();
  // An alert opens a club's match before this device has heard of its seat.
  if (lacksKeys() && entryNames("club:").length > 0)
    await import("../../base/api/club-seats.ts").then(
      (clubs) => clubs.fetchClubSeats(),
      () => {},
    );
  return keysFor(id);
}

function LostSeat({ session, message }: { session: Session; message: string }): JSX.Element {
  const { id, keys } = session;
  const forget = async (recovering: boolean): Promise<void> => {
    await syncInBackground();
    const { token, hostToken } = keysFor(id);
    const unlessRevoked = (stored: string | undefined): string | undefined =>
      stored === session.token ? undefined : stored;
    if (keys.token === token || keys.hostToken === hostToken)
      saveKeys(id, { token: unlessRevoked(token), hostToken: unlessRevoked(hostToken) });
    session.reopen({ recovering });
  };
  return (
    <ErrorPage message={message}>
      <button type="button" class="primary" onClick={() => forget(true)}>
        {t("match.recover")}
      </button>
      <button type="button" onClick={() => forget(false)}>
        {t("match.watch")}
      </button>
    </ErrorPage>
  );
}

function OpenMatch({ session }: { session: Session }): JSX.Element {
  const { connection, playback, keys } = session;
  const shown = playback.shown.value;
  const resources = session.resources.value;
  const failure = connection.failure.value;
  const isLoaded = shown !== null;

  useLayoutEffect(() => {
    const disconnect = connectPage(connection);
    return () => {
      disconnect();
      // Only a real-time outbox is closed. A turn's commands are still retried after the page was left.
      const left = session.resources.peek();
      if (left?.game.info.realTime) left.outbox.close();
    };
  }, [session]);
  useEffect(() => {
    // If saving fails, it is tried again on the next visit.
    if (!isLoaded) return;
    session.saveToProfile().catch(() => {});
    const store = (): void =>
      void import("../../base/offline/files.ts")
        .then(({ storeFiles }) => storeFiles(`game:${shown.match.game}`))
        .catch(() => {});
    const timer = setTimeout(store, isOffline(session.id) ? 0 : STORE_FILES_AFTER);
    return () => clearTimeout(timer);
  }, [isLoaded, session]);

  if (failure?.body.code === "unknown_token")
    return <LostSeat session={session} message={explain(failure)} />;
  const error = failure ?? session.loadError.value;
  if (error) return <ErrorPage message={explain(error)} retry={failure?.status !== 404} />;
  if (!shown && connection.status.value === "offline")
    return <ErrorPage message={t("link.offline")} />;
  if (!shown || !resources) return <Loading />;
  const { match } = shown;
  if (match.status === "lobby")
    return (
      <Lazy
        key="lobby"
        load={() => import("./lobby/Lobby.tsx")}
        session={session}
        game={resources.game}
        match={match}
      />
    );

  const current = session.deviceReceived ? match : (connection.reply.value ?? match);
  const next =
    current.awaiting.find((seat) => keys.local?.[seat] && awaitsPerson(current, seat)) ??
    match.seat ??
    0;
  const mustPassDevice = !session.deviceReceived || (next !== match.seat && !playback.moving.value);
  if (keys.local && match.status !== "over" && mustPassDevice) {
    const token = keys.local[next];
    const onReady = (): void => {
      // If this request is lost, the clock starts with the first command.
      if (match.settings.clock?.startsOnReady)
        session.call("POST /api/matches/{id}/ready", { token }).catch(() => {});
      session.reopen({ token });
    };
    const name = nameOf(match.seats[next]);
    return (
      <Lazy
        key="pass-device"
        load={() => import("./play/PassDevice.tsx")}
        game={match.game}
        seat={next}
        name={name}
        onReady={onReady}
      />
    );
  }
  return <Play session={session} resources={resources} shown={shown} />;
}

export function MatchPage({ id }: { id: string }): JSX.Element {
  const [opened, setOpened] = useState<{ session: Session; count: number } | null>(null);
  // An ordinary effect waits for a frame, which would delay the first request on a slow phone.
  useLayoutEffect(() => {
    const open = async (how: ReopenOptions = {}): Promise<void> => {
      const Connection = isOffline(id)
        ? (await import("../../base/offline/connection.ts")).OfflineConnection
        : MatchConnection;
      const session = new Session(id, await keysToOpen(id), how, open, Connection);
      setOpened((last) => ({ session, count: (last?.count ?? 0) + 1 }));
    };
    const onLink = (): void => void open();
    onLink();
    addEventListener("hashchange", onLink);
    return () => removeEventListener("hashchange", onLink);
  }, [id]);
  return opened ? <OpenMatch key={opened.count} session={opened.session} /> : <Loading />;
}
