import type { Connection } from "./connection.ts";
import type { Versioned } from "./updates.ts";

/**
 * Opens the connection, and tells it about the tab's visibility and the user's input. It returns a
 * function that closes it.
 */
export function connectPage<Reply extends Versioned>(connection: Connection<Reply>): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const refresh = (): void => (document.hidden ? connection.hide() : connection.open());
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("online", refresh, { signal });
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => connection.noteActivity(), { signal });
  refresh();
  return () => {
    listening.abort();
    connection.close();
  };
}
