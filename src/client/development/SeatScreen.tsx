// Shows a board in a frame of the panel, with nothing but what its seat may see.
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { TIMES } from "../../engine/limits.ts";
import { messagesOf } from "../../engine/messages.ts";
import type { BoardModule } from "../../sdk/board/contract.ts";
import { type Platform, PlatformContext } from "../../sdk/board/platform.ts";
import { gameText } from "../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../sdk/board/ui/hooks.ts";
import { Toasts } from "../../sdk/board/ui/toasts.tsx";
import { listingOf } from "../base/games/listings.ts";
import type { Screen, ScreenMessage } from "./messages.ts";
import { gameOf } from "./use-session.ts";

const stored = new Map<string, unknown>();

/** Several screens show each event at once, so none plays sounds. */
const platform: Platform = {
  storage: {
    get: <T,>(name: string) => (stored.get(name) ?? null) as T | null,
    names: (prefix) => [...stored.keys()].filter((name) => name.startsWith(prefix)),
    set: (name, value) => void (value === null ? stored.delete(name) : stored.set(name, value)),
  },
  playSound() {},
  ProgramEditor: () => null,
};

function send(command: unknown): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  parent.postMessage({ type: "command", command } satisfies ScreenMessage, origin, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function Shown({ screen, board }: { screen: Screen; board: BoardModule }): JSX.Element {
  const { game: id, before, view, events, ...rest } = screen;
  const game = gameOf(screen);
  const transition = useMemo(() => {
    const usual = game.realTime ? TIMES.tick : (board.duration?.(events) ?? 0);
    return {
      before,
      view,
      events,
      startedAt: performance.now(),
      duration: before === view ? 0 : usual,
    };
  }, [screen]);
  return (
    <board.Board
      {...rest}
      transition={transition}
      watching={screen.seat === null || screen.result !== null}
      pending={[]}
      send={send}
      legal={async () => (screen.canAct ? game.legal(view, screen.level) : [])}
      say={gameText(id, messagesOf(game))}
    />
  );
}

export function SeatScreen(): JSX.Element {
  const [screen, setScreen] = useState<Screen | null>(null);
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  const board = useLoaded(async () => screen && listingOf(screen.game).board(), [screen?.game]);
  useEffect(() => {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent) return;
      retry();
      setScreen(data);
    });
    parent.postMessage({ type: "ready" } satisfies ScreenMessage, origin);
  }, []);
  const fault = error ?? board.error;
  return (
    <PlatformContext.Provider value={platform}>
      <main class="match">
        {fault ? (
          <p class="notice" role="alert">
            The board failed: {String(fault)}. The browser's console names the file and the line.
          </p>
        ) : (
          screen && board.value && <Shown screen={screen} board={board.value.default} />
        )}
      </main>
      <Toasts />
    </PlatformContext.Provider>
  );
}
