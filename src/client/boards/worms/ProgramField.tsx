import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ProgramField } from "../../editor/ProgramField.tsx";
import type { ProgramFieldProps } from "../board.ts";
import { benchOf } from "./bench.ts";

export default function WormsProgramField({ say, onChange }: ProgramFieldProps): JSX.Element {
  return <ProgramField bench={useMemo(() => benchOf(say), [say])} onChange={onChange} />;
}
