import type { BoardModule } from "../../../../sdk/board/contract.ts";
import type {
  OutputLine,
  ProgramLanguage,
  TrialPlan,
} from "../../../../sdk/board/programs/contract.ts";
import type { LoadedGame } from "../../../base/api/site.ts";

export interface TrialProps {
  source: string;
  /** Passes all the output so far to the editor, which keeps it after the trial is closed. */
  onOutput(lines: OutputLine[]): void;
}

/** A trial needs these besides the program. */
export interface TrialSetup {
  plan: TrialPlan;
  board: BoardModule;
  language: ProgramLanguage;
  say: LoadedGame["say"];
}
