import { useEffect, useState } from "preact/hooks";
import type { AnySay } from "../text/catalogue.ts";
import { explain } from "../text/errors.ts";
import { toast } from "./toasts.tsx";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** Returns the value or error of `load`, and calls it again whenever `inputs` change. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}

/** Runs one task at a time, and tells the player why it failed. */
export function useTask(
  say?: AnySay,
): [run: (task: () => Promise<unknown>) => void, busy: boolean] {
  const [busy, setBusy] = useState(false);
  const run = (task: () => Promise<unknown>): void => {
    if (busy) return;
    setBusy(true);
    task()
      .catch((error: unknown) => toast(explain(error, say)))
      .finally(() => setBusy(false));
  };
  return [run, busy];
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Matchstick` : "Matchstick";
  }, [title]);
}
