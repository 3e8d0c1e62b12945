import type { Connection } from "./connection.ts";

/** Ties a connection to the life of the tab. Returns what closes it. */
export function followPage(
  connection: Pick<Connection, "open" | "hide" | "close" | "poke">,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const refresh = (): void => (document.hidden ? connection.hide() : connection.open());
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("online", refresh, { signal });
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => connection.poke(), { signal });
  refresh();
  return () => {
    listening.abort();
    connection.close();
  };
}
