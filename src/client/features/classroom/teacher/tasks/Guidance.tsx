// Gives a teacher who looks at a pupil's attempts the puzzle's brief, its hints and a solution.
import type { JSX } from "preact";
import { explain } from "../../../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../../sdk/board/ui/LazyPart.tsx";
import type { PuzzleLanguage } from "../../../../../sdk/game/puzzles.ts";
import { loadPuzzle } from "../../../puzzles/load.ts";
import { ProgramView } from "../../../puzzles/ProgramView.tsx";
import { PuzzleText } from "../../../puzzles/PuzzleText.tsx";
import { programOf } from "../../../puzzles/program.ts";
import type { ClassClient } from "../../class-client.ts";

interface Props {
  client: ClassClient;
  /** This is the puzzle's id. */
  id: string;
  language: PuzzleLanguage;
}

export default function Guidance({ client, id, language }: Props): JSX.Element {
  const { value, error } = useLoaded(
    () => Promise.all([loadPuzzle({ id }), client.call("GET /api/classes/{code}/solutions")]),
    [id],
  );
  if (error) return <p role="alert">{explain(error)}</p>;
  if (!value) return <Loading />;
  const [loaded, { solutions }] = value;
  const solution = solutions[id];
  return (
    <div class="guidance">
      <div class="stack">
        <p>
          <PuzzleText {...{ loaded, language }} part="brief" />
        </p>
        <ol class="stack">
          {Array.from({ length: loaded.puzzle.hints }, (_, index) => (
            <li key={index}>
              <PuzzleText {...{ loaded, language }} part={`hint.${index + 1}`} />
            </li>
          ))}
        </ol>
      </div>
      {solution && (
        <div class="guidance-solution">
          <ProgramView
            key={language}
            game={loaded.game}
            program={programOf(solution, language)}
            scale={0.65}
            fitsHeight
          />
        </div>
      )}
    </div>
  );
}
