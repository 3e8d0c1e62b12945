import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchReply, ReplayPage as Page } from "../../../engine/protocol.ts";
import type { BoardModule } from "../../../sdk/board/contract.ts";
import { playersOf } from "../../../sdk/board/players.tsx";
import { explain, t } from "../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTitle } from "../../../sdk/board/ui/hooks.ts";
import { Icon } from "../../../sdk/board/ui/Icon.tsx";
import { api } from "../../base/api/request.ts";
import { bookOf, type GameBook } from "../../base/api/site.ts";
import { replayFrames } from "../../base/connection/replay-frames.ts";
import { listingOf } from "../../base/games/listings.ts";
import { keysFor } from "../../base/storage/match-keys.ts";
import { Trouble } from "../../base/ui/ErrorPage.tsx";
import { Loading } from "../../base/ui/Lazy.tsx";
import type { Still } from "../editor/trial/snapshots.ts";
import { Scrubber } from "./Scrubber.tsx";

interface Opened {
  match: MatchReply;
  book: GameBook;
  board: BoardModule;
}

function getter<T>(id: string): (route: string) => Promise<T> {
  const { token, hostToken, local } = keysFor(id);
  // On a device that is passed around, nobody may look through one player's eyes in secret.
  const held = local ? undefined : (token ?? hostToken);
  return (route) => api<T>(`/api/matches/${id}${route && `/${route}`}`, { token: held });
}

async function open(id: string): Promise<Opened> {
  const match = await getter<MatchReply>(id)("");
  const [book, { default: board }] = await Promise.all([
    bookOf(match.game),
    listingOf(match.game).board(),
  ]);
  return { match, book, board };
}

interface Reel {
  stills: Still[];
  /** Whose eyes the stills are seen through. */
  seat?: number | null;
  error?: unknown;
}

/** The stills so far. It starts to play while later pages are on their way. */
function useStills(id: string, query: string): Reel {
  const [loaded, setLoaded] = useState<Reel>({ stills: [] });
  useEffect(() => {
    let wanted = true;
    const load = async (): Promise<void> => {
      const stills: Still[] = [];
      for await (const frames of replayFrames(getter<Page>(id), query)) {
        if (!wanted) return;
        for (const { match, events } of frames) {
          if (events.length > 0 || match.view !== stills.at(-1)?.view)
            stills.push({ view: match.view, events });
        }
        if (frames[0]) setLoaded({ stills: [...stills], seat: frames[0].match.seat });
      }
    };
    load().catch((error: unknown) => wanted && setLoaded({ stills: [], error }));
    return () => {
      wanted = false;
    };
  }, [id, query]);
  return loaded;
}

function Replay({ match, book, board }: Opened): JSX.Element {
  const [eyes, setEyes] = useState<number | null>(null);
  const sinceTurn = new URLSearchParams(location.search).has("sinceTurn");
  const {
    stills,
    seat = null,
    error,
  } = useStills(match.id, eyes !== null ? `seat=${eyes}` : `sinceTurn=${sinceTurn}`);
  const players = useMemo(() => playersOf(match.seats), [match]);
  const title = t(sinceTurn ? "match.sinceTurn" : "match.replay");
  useTitle(title);
  if (error) return <Trouble message={explain(error)} />;
  const { back } = keysFor(match.id);
  const choices = [
    { value: null, label: t("replay.everything") },
    ...players.map(({ label }, value) => ({ value, label })),
  ];
  return (
    <main class="match">
      <header class="bar">
        <a
          class="icon"
          href={back ?? `/m/${match.id}`}
          aria-label={t(back ? "site.toClass" : "replay.back")}
        >
          <Icon name="back" />
        </a>
        <h1 class="grow">{title}</h1>
        {match.status === "over" && (
          <Select<number | null>
            bare
            label={t("replay.eyes")}
            value={eyes}
            onChange={setEyes}
            items={choices}
          />
        )}
      </header>
      {stills.length === 0 ? (
        <Loading />
      ) : (
        <Scrubber
          board={board}
          realTime={book.info.realTime}
          stills={stills}
          level={match.level}
          options={match.options}
          seat={seat}
          players={players}
          result={match.result}
          say={book.say}
        />
      )}
    </main>
  );
}

export default function ReplayPage({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(() => open(id), [id]);
  if (error) return <Trouble message={explain(error)} retry />;
  if (value?.match.status === "lobby") return <Trouble message={t("replay.none")} />;
  return value ? <Replay {...value} /> : <Loading />;
}
