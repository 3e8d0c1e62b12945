import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchReply } from "../../../engine/api/types.ts";
import type { BoardModule } from "../../../sdk/board/contract.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTitle } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { BackLink } from "../../../sdk/board/ui/Page.tsx";
import { api } from "../../base/api/request.ts";
import type { LoadedGame } from "../../base/api/site.ts";
import type { Target } from "../../base/connection/connection.ts";
import { type ReplayQuery, replayFrames } from "../../base/connection/replay-frames.ts";
import { loadGameWithBoard } from "../../base/games/load-board.ts";
import { playersOf } from "../../base/games/seats.ts";
import { keysFor } from "../../base/storage/match-keys.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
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
        for (const { match, events } of frames) {
          if (events.length > 0 || match.view !== snapshots.at(-1)?.view)
            snapshots.push({ view: match.view, events });
        }
        if (frames[0]) setLoaded({ snapshots: [...snapshots], seat: frames[0].match.seat });
      }
    };
    load().catch((error: unknown) => wanted && setLoaded({ snapshots: [], error }));
    return () => {
      wanted = false;
    };
  }, [known, query.seat, query.sinceTurn]);
  return loaded;
}

function Replay({ match, game, board }: Opened): JSX.Element {
  const [viewedSeat, setViewedSeat] = useState<number | null>(null);
  const sinceTurn = new URLSearchParams(location.search).has("sinceTurn");
  const {
    snapshots,
    seat = null,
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
      </header>
      {snapshots.length === 0 ? (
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
