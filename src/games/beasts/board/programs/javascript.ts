// Runs the player's JavaScript in this tab, and sends its answers as the beast's commands.

import { useEffect, useRef, useState } from "preact/hooks";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import type { Props } from "../types.ts";
import { ProgramDriver } from "./program-driver.ts";

/**
 * The choice is stored only on this device, because two tabs that both sent answers would overrule
 * each other.
 */
const STORED = "beasts:javascript";

/**
 * Returns the JavaScript that plays this player's beasts in this and later matches, or null, and
 * its setter.
 */
export function useChosenJavaScript(): [string | null, (source: string | null) => void] {
  const { storage } = usePlatform();
  const [source, setSource] = useState(() => storage.get<string>(STORED));
  const choose = (chosen: string | null): void => {
    storage.set(STORED, chosen);
    setSource(chosen);
  };
  return [source, choose];
}

/** Calls `source` once a round. An answer names its round, so a late one never counts for the next. */
export function useDriving(
  { transition: { view }, canAct, send, say }: Props,
  source: string | null,
): void {
  const driver = useRef<{ driver: ProgramDriver; busy: boolean } | null>(null);
  const drives = source !== null && view.author?.program === null;
  const latest = useRef(view);
  latest.current = view;

  useEffect(
    () => () => {
      driver.current?.driver.stop();
      driver.current = null;
    },
    [source, drives],
  );

  useEffect(() => {
    if (!drives) return;
    // A replay starts no driver, but a driver that is running is told when the match ends.
    if (canAct) driver.current ??= { driver: new ProgramDriver(source, say), busy: false };
    const running = driver.current;
    if (!running || running.busy || !(canAct || view.worlds)) return;
    running.busy = true;
    running.driver.answer(view).then((command) => {
      running.busy = false;
      const { round, over, beast } = latest.current;
      if (driver.current === running && round === view.round && !over && beast?.sight)
        send(command);
    });
  }, [source, drives, canAct, view.round]);
}
