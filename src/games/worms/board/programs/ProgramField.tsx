import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ProgramField } from "../../../../client/features/editor/ProgramField.tsx";
import type { ProgramFieldProps } from "../../../../sdk/board/contract.ts";
import { editorConfigOf } from "./config.ts";

export default function WormsProgramField({ say, onChange }: ProgramFieldProps): JSX.Element {
  const config = useMemo(() => editorConfigOf(say), [say]);
  return (
    <>
      <p class="quiet">{say("program.lobby")}</p>
      <ProgramField config={config} onChange={onChange} />
    </>
  );
}
