import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ProgramField } from "../../../../client/features/editor/ProgramField.tsx";
import type { ProgramFieldProps } from "../../../../sdk/board/contract.ts";
import { scriptBench } from "./config.tsx";

export default function BeastsProgramField({ say, onChange }: ProgramFieldProps): JSX.Element {
  const config = useMemo(() => scriptBench(say), [say]);
  return <ProgramField config={config} onChange={onChange} />;
}
