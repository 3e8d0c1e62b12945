import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addText, t } from "../../sdk/board/text/catalogue.ts";
import { useLoaded, useTask } from "../../sdk/board/ui/hooks.ts";
import { toast } from "../../sdk/board/ui/toasts.tsx";
import { canStoreFiles, hasAllFiles, storeFiles } from "../base/offline/files.ts";
import { profile } from "../base/text/en/profile.ts";

addText(profile);

/** Downloads every game for play without a network. */
export default function DownloadButton(): JSX.Element | null {
  const [tries, setTries] = useState(0);
  const { value: isStored } = useLoaded(hasAllFiles, [tries]);
  const [run, busy] = useTask();
  const download = async (): Promise<void> => {
    // Some browsers ask the user about this, so it waits for a tap.
    void navigator.storage?.persist?.();
    if (!(await storeFiles("all"))) toast(t("offline.failed"));
    setTries(tries + 1);
  };
  if (!canStoreFiles || isStored === undefined) return null;
  return isStored ? (
    <p class="quiet" role="status">
      {t("offline.ready")}
    </p>
  ) : (
    <button type="button" aria-busy={busy} onClick={() => run(download)}>
      {t(busy ? "offline.downloading" : "offline.download")}
    </button>
  );
}
