import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PuzzleResult } from "../../../../engine/puzzles/results.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { playSound } from "../../../base/sound.ts";
import { Stars } from "../../match/campaign/Stars.tsx";
import { Confetti } from "../../match/play/Confetti.tsx";
import type { LoadedPuzzle } from "../load.ts";
import { blockLabels } from "../PuzzleText.tsx";
import type { Program } from "../program.ts";
import { MOST_STARS } from "../progress.ts";
import { Targets } from "../Targets.tsx";
import "./win.css";

interface Props {
  loaded: LoadedPuzzle;
  program: Program;
  result: PuzzleResult;
  nextLabel: string;
  onNext(): void;
  onClose(): void;
}

export function WinDialog(props: Props): JSX.Element {
  const { loaded, program, result, nextLabel, onNext, onClose } = props;
  const isPerfect = result.stars === MOST_STARS;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    playSound("win");
    next.current?.focus();
  }, []);
  return (
    <Dialog
      title={t(isPerfect ? "puzzle.perfect" : "puzzle.solved")}
      class="puzzle-win"
      onClose={onClose}
    >
      <Confetti />
      <div class="award">
        <Stars count={result.stars} of={MOST_STARS} />
      </div>
      <Targets
        puzzle={loaded.puzzle}
        say={loaded.say}
        earned={result.bonuses}
        asBlock={blockLabels(loaded, program.language)}
      />
      {program.language === "blocks" && (
        <details>
          <summary>{t("puzzle.asPython")}</summary>
          <pre>{program.source.trim()}</pre>
        </details>
      )}
      <button ref={next} type="button" class="primary big" onClick={onNext}>
        {nextLabel}
      </button>
      {!isPerfect && (
        <button type="button" onClick={onClose}>
          {t("puzzle.improve")}
        </button>
      )}
    </Dialog>
  );
}
