import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import type { LoadedPuzzle } from "../load.ts";
import type { Program } from "../program.ts";
import { errorText } from "../use-run.ts";
import type { Attempts } from "./use-attempts.ts";

/** Blockly saves this reason with a block that it has turned off because nothing holds it. */
function hasLooseBlocks({ blocks = {} }: Program): boolean {
  return JSON.stringify(blocks).includes("ORPHANED_BLOCK");
}

/** Says why a run did not solve the puzzle, or why it has no verdict yet. */
export function Feedback(props: { loaded: LoadedPuzzle; attempts: Attempts }): JSX.Element {
  const { runner, hasEnded, verdict, failure, handInAgain } = props.attempts;
  const run = hasEnded ? runner.run : null;
  // The error of the worlds that the pupil watched explains more than the server's would.
  const error = verdict?.solved ? undefined : (run?.result.error ?? verdict?.error);
  return (
    <div class="puzzle-feedback" role="status">
      {runner.status === "unavailable" && <p>{t("editor.unavailable")}</p>}
      {run && error && (
        <p>
          {errorText(props.loaded, error, run.program)}
          {hasLooseBlocks(run.program) && ` ${t("puzzle.loose")}`}
        </p>
      )}
      {failure !== undefined && (
        <p class="row">
          <span class="grow">{explain(failure)}</span>
          <button type="button" onClick={handInAgain}>
            {t("puzzle.handInAgain")}
          </button>
        </p>
      )}
      {run?.result.solved && !verdict && failure === undefined && (
        <p class="waiting">{t("puzzle.checking")}</p>
      )}
    </div>
  );
}
