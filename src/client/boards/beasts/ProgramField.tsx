import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ProgramField } from "../../editor/ProgramField.tsx";
import type { ProgramFieldProps } from "../board.ts";
import { scriptBench } from "./bench.tsx";

export default function BeastsProgramField({ say, onChange }: ProgramFieldProps): JSX.Element {
  const bench = useMemo(() => scriptBench(say), [say]);
  return <ProgramField bench={bench} onChange={onChange} />;
}
