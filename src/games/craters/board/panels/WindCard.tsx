import type { JSX } from "preact";
import { STRONGEST_WIND } from "../../rules/figures.ts";
import type { View } from "../../rules/types.ts";
import type { Frame } from "../animation/frame.ts";
import type { Say } from "../types.ts";

const CHEVRONS = [-3, -2, -1, 1, 2, 3];

interface Props {
  view: View;
  frame: Frame;
  say: Say;
}

/** Shows the wind and the round, and warns of the water's first rise. */
export function WindCard({ view, frame: { wind, round }, say }: Props): JSX.Element {
  const strength = Math.abs(wind);
  const label =
    wind === 0
      ? say("board.wind.none")
      : say(wind < 0 ? "board.wind.left" : "board.wind.right", { wind: strength });
  const lit = Math.ceil((3 * strength) / STRONGEST_WIND);
  return (
    <>
      <div class="corner-card floating-card wind-card">
        <svg viewBox="-48 -11 96 22" role="img" aria-label={label}>
          {CHEVRONS.map((place) => (
            <path
              key={place}
              class={place * wind > 0 && Math.abs(place) <= lit ? "lit" : undefined}
              transform={`scale(${Math.sign(place)} 1) translate(${6 + 11.5 * Math.abs(place)})`}
              d="M-3-7L3 0L-3 7"
            />
          ))}
          <text y="6.5">{strength}</text>
        </svg>
        <small>{say("board.round", { round, rounds: view.rounds })}</small>
      </div>
      {view.turn && round === view.floodRound - 1 && (
        <p class="warning-chip">{say("board.flood")}</p>
      )}
    </>
  );
}
