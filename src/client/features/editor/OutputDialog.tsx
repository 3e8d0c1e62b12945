import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Output } from "../../../sdk/board/programs/Output.tsx";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { Dialog } from "../../../sdk/board/ui/Dialog.tsx";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import type { LoadedGame } from "../../base/api/site.ts";
import { editor } from "../../base/text/en/editor.ts";
import { loadProgramText, outputLineOf } from "./program-text.ts";
import type { OutputEntry } from "./worker/protocol.ts";

addText(editor);

/** Every request counts against the site's quota, so the output is fetched at most this often. */
const REFRESH_MS = 3000;

interface Props {
  game: LoadedGame;
  /** The output is fetched again only after the match's version has changed. */
  version(): number;
  fetchOutput(): Promise<{ output: OutputEntry[] }>;
  onClose(): void;
}

/** Shows what the seat's program has printed in a match, and the notes about it. */
export default function OutputDialog({ game, version, fetchOutput, onClose }: Props): JSX.Element {
  const [fetched, setFetched] = useState(version);
  useEffect(() => {
    const timer = setInterval(() => setFetched(version()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const text = useLoaded(() => loadProgramText(game.info.id).then(() => true), []);
  const { value, error } = useLoaded(fetchOutput, [fetched]);
  const lines = text.value && value?.output.map((entry) => outputLineOf(entry, game.say));
  return (
    <Dialog title={t("editor.tab.output")} onClose={onClose}>
      {error !== undefined && <p role="alert">{explain(error)}</p>}
      {lines &&
        (lines.length > 0 ? (
          <Output label={t("editor.tab.output")} lines={lines} />
        ) : (
          <p class="quiet">{t("editor.noOutput")}</p>
        ))}
    </Dialog>
  );
}
