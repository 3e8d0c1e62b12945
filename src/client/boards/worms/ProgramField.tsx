import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ProgramField } from "../../editor/ProgramField.tsx";
import type { ProgramFieldProps } from "../board.ts";
import { benchOf } from "./bench.ts";

export default function WormsProgramField({ say, onChange }: ProgramFieldProps): JSX.Element {
  const bench = useMemo(() => benchOf(say), [say]);
  return (
    <>
      <p class="quiet">{say("program.lobby")}</p>
      <ProgramField bench={bench} onChange={onChange} />
    </>
  );
}
