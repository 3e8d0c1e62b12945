import type { JSX } from "preact";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { teamOf } from "../../../../sdk/board/teams.ts";
import "./confetti.css";

const PIECES = 48;

/** Confetti falls over the whole screen, once. With reduced motion there is none. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${(100 * index) / PIECES}%`,
            background: teamOf(index % 7).bright,
            animationDelay: `${noiseAt(index, 1) * 1.2}s`,
            "--drift": noiseAt(index, 2) - 0.5,
          }}
        />
      ))}
    </div>
  );
}
