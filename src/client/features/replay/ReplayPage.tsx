import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MatchReply } from "../../../engine/api/types.ts";
import type { BoardModule } from "../../../sdk/board/contract.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { Dialog } from "../../../sdk/board/ui/Dialog.tsx";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTitle } from "../../../sdk/board/ui/hooks.ts";
import { IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { BackLink } from "../../../sdk/board/ui/Page.tsx";
import { api } from "../../base/api/request.ts";
import type { LoadedGame } from "../../base/api/site.ts";
import type { Target } from "../../base/connection/connection.ts";
import { type ReplayQuery, replayFrames } from "../../base/connection/replay-frames.ts";
import { loadGameWithBoard } from "../../base/games/load-board.ts";
import { playersOf } from "../../base/games/seats.ts";
import { isOffline } from "../../base/offline/ids.ts";
import { keysFor } from "../../base/storage/match-keys.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { ShareLink } from "../../base/ui/ShareLink.tsx";
import { Scrubber, type Snapshot } from "./Scrubber.tsx";

interface Opened {
  match: MatchReply;
  game: LoadedGame;
  board: BoardModule;
}

function targetOf(id: string): Target {
  const { token, hostToken, local } = keysFor(id);
  // On a shared device the replay is a spectator's, so that nobody can secretly see another player's view.
  return { origin: location.origin, id, token: local ? undefined : (token ?? hostToken) };
}

async function open(id: string): Promise<Opened> {
  const match = await api("GET /api/matches/{id}", { params: { id }, token: targetOf(id).token });
  return { match, ...(await loadGameWithBoard(match.game)) };
}

interface LoadedSnapshots {
  snapshots: Snapshot[];
  /** The snapshots show this seat's view. */
  seat?: number | null;
  isComplete?: boolean;
  error?: unknown;
}

/**
 * Returns the snapshots that have been loaded so far, so that the replay can start before its later pages
 * arrive.
 */
function useSnapshots(known: MatchReply, query: ReplayQuery): LoadedSnapshots {
  const [loaded, setLoaded] = useState<LoadedSnapshots>({ snapshots: [] });
  useEffect(() => {
    let wanted = true;
    const load = async (): Promise<void> => {
      const snapshots: Snapshot[] = [];
      for await (const frames of replayFrames(targetOf(known.id), known, query)) {
        if (!wanted) return;
        for (const { match, events, step } of frames) {
          if (events.length > 0 || match.view !== snapshots.at(-1)?.view)
            snapshots.push({ view: match.view, events, step });
        }
        if (frames[0]) setLoaded({ snapshots: [...snapshots], seat: frames[0].match.seat });
      }
      if (wanted) setLoaded((last) => ({ ...last, isComplete: true }));
    };
    load().catch((error: unknown) => wanted && setLoaded({ snapshots: [], error }));
    return () => {
      wanted = false;
    };
  }, [known, query.seat, query.sinceTurn]);
  return loaded;
}

function Replay({ match, game, board }: Opened): JSX.Element {
  const query = new URLSearchParams(location.search);
  const numberIn = (name: string): number | null =>
    match.status === "over" && /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : null;
  const [viewedSeat, setViewedSeat] = useState(numberIn("seat"));
  const [linkedStep] = useState(numberIn("step"));
  const [link, setLink] = useState<string | null>(null);
  const position = useRef(0);
  const sinceTurn = query.has("sinceTurn");
  const {
    snapshots,
    seat = null,
    isComplete,
    error,
  } = useSnapshots(
    match,
    viewedSeat !== null ? { seat: viewedSeat } : { sinceTurn: String(sinceTurn) },
  );
  const players = useMemo(() => playersOf(match.seats), [match]);
  const title = t(sinceTurn ? "match.sinceTurn" : "match.replay");
  useTitle(title);
  if (error) return <ErrorPage message={explain(error)} />;
  const { classPath } = keysFor(match.id);
  const choices = [
    { value: null, label: t("replay.everything") },
    ...players.map(({ label }, value) => ({ value, label })),
  ];
  const stepsUpTo = (last: number): number =>
    snapshots.filter(({ step = 0 }) => step <= last).length;
  const isReady =
    snapshots.length > 0 &&
    (linkedStep === null || isComplete || stepsUpTo(linkedStep) < snapshots.length);
  const linkMoment = (): void => {
    const step = snapshots[position.current]?.step ?? 0;
    setLink(
      `/m/${match.id}/replay?step=${step}${viewedSeat === null ? "" : `&seat=${viewedSeat}`}`,
    );
  };
  return (
    <main class="match">
      <header class="bar">
        <BackLink
          href={classPath ?? `/m/${match.id}`}
          label={t(classPath ? "site.toClass" : "replay.back")}
        />
        <h1 class="grow">{title}</h1>
        {match.status === "over" && (
          <Select<number | null>
            bare
            label={t("replay.viewpoint")}
            value={viewedSeat}
            onChange={setViewedSeat}
            items={choices}
          />
        )}
        {match.status === "over" && !sinceTurn && !classPath && !isOffline(match.id) && (
          <IconButton icon="share" label={t("replay.moment")} onClick={linkMoment} />
        )}
      </header>
      {link && (
        <Dialog title={t("replay.moment")} onClose={() => setLink(null)}>
          <ShareLink path={link} label={t("replay.moment")} />
        </Dialog>
      )}
      {!isReady ? (
        <Loading />
      ) : (
        <Scrubber
          board={board}
          realTime={game.info.realTime}
          snapshots={snapshots}
          level={match.level}
          options={match.options}
          seat={seat}
          players={players}
          result={match.result}
          say={unchecked(game.say)}
          start={linkedStep === null ? undefined : Math.max(0, stepsUpTo(linkedStep) - 1)}
          onPosition={(shown) => {
            position.current = shown;
          }}
        />
      )}
    </main>
  );
}

export default function ReplayPage({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(() => open(id), [id]);
  if (error) return <ErrorPage message={explain(error)} retry />;
  if (value?.match.status === "lobby") return <ErrorPage message={t("replay.none")} />;
  return value ? <Replay {...value} /> : <Loading />;
}
