import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { download } from "../../../../sdk/board/ui/download.ts";
import { FileButton } from "../../../../sdk/board/ui/FileButton.tsx";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { MODEL_NAMES } from "../../rules/economy/models.ts";
import type { Reading } from "../../rules/economy/types.ts";
import { FORMAT_LIMITS } from "../../rules/economy/vocabulary.ts";
import type { Say } from "../types.ts";
import { Tree } from "./Tree.tsx";

interface Props {
  text: string;
  reading: Reading;
  say: Say;
  onChange(text: string): void;
  onClose(): void;
}

export function EconomyStatus({ reading, say }: Pick<Props, "reading" | "say">): JSX.Element {
  const { errors, resources, units } = reading;
  return (
    <p class={errors.length > 0 ? "economy-status error" : "economy-status"} role="status">
      {errors.length > 0
        ? say("editor.faulty", { count: errors.length })
        : say("editor.fine", { resources: resources.length, units: units.length })}
    </p>
  );
}

export function Editor({ text, reading, say, onChange, onClose }: Props): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const mirror = useRef<HTMLDivElement>(null);
  const lines = text.split(/\r\n?|\n/);
  const findings = [
    ...reading.errors.map((finding) => ({ ...finding, severity: "error" as const })),
    ...reading.warnings.map((finding) => ({ ...finding, severity: "warning" as const })),
  ];

  const goTo = (line: number): void => {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    mirror.current?.children[line - 1]?.scrollIntoView({ block: "center" });
  };
  const open = async (file: File): Promise<void> => {
    if (file.size <= FORMAT_LIMITS.bytes) onChange(await file.text());
    else toast(say("finding.too_long", { most: FORMAT_LIMITS.bytes / 1024 }));
  };
  const save = (): void => download("economy.txt", text);

  return (
    <Dialog title={say("editor.text")} class="economy" onClose={onClose}>
      <div class="economy-text">
        {/* An invisible copy of the text gives each line its number and colour, even if the line wraps. */}
        <div ref={mirror} aria-hidden="true">
          {lines.map((line, index) => (
            <div key={index} class={findings.find((one) => one.line === index + 1)?.severity}>
              {line || " "}
            </div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label={say("editor.text")}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </div>
      <EconomyStatus reading={reading} say={say} />
      {findings.map(({ line, severity, code, params }, index) => (
        <button
          key={index}
          type="button"
          class={`economy-finding ${severity}`}
          onClick={() => goTo(line)}
        >
          <b>{say(`editor.${severity}`, { line })}</b> {unchecked(say)(`finding.${code}`, params)}
        </button>
      ))}
      <div class="row wrap">
        <FileButton label={say("editor.open")} onFile={open} />
        <button type="button" onClick={save}>
          {say("editor.save")}
        </button>
        <button type="button" class="primary grow" onClick={onClose}>
          {say("editor.done")}
        </button>
      </div>
      {reading.economy && <Tree economy={reading.economy} say={say} />}
      <p class="quiet">{say("editor.models", { names: MODEL_NAMES.join(", ") })}</p>
    </Dialog>
  );
}
