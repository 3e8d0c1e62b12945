// The pad shows the 5x5 cells that a beast sees, either as buttons for steering or as the record of
// a round.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { prepareSprites } from "../../../sdk/board/sprites/sprite-cache.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { type Figures, HERE, MARK, SIDE } from "../rules/figures.ts";
import { INDEXES, moveFor, offsetOf } from "../rules/moves.ts";
import type { Answer, Event } from "../rules/types.ts";
import { appleIcon, boar, bush, mouse, ogre, trees } from "./models/sights.ts";
import { BeastPicture, FlatPicture, ModelPicture } from "./pictures.tsx";
import "./pad.css";
import type { Say } from "./types.ts";

const MODELS = { food: appleIcon, weaker: mouse, equal: boar, stronger: ogre, hidden: bush };
const KINDS = Object.keys(MARK) as (keyof typeof MARK)[];
/** These are the cells that a move can lead to, by their index in the view. */
const MOVES = [0, 2, 4, 6, 7, 8, 10, 11, 12, 13, 14, 16, 17, 18, 20, 22, 24] as const;

function kindOf(mark: string): keyof typeof MARK {
  return KINDS.find((kind) => MARK[kind] === mark) ?? "empty";
}

interface Props {
  seat: number;
  sight: string;
  round: number;
  /** The cell of this answer is highlighted. */
  answer: Answer | null;
  hiding: boolean;
  /**
   * This is the index of the move that the beast has just made. The cells' contents slide by that
   * offset.
   */
  lastMove?: number;
  events?: Event[];
  /** With this, the cells are buttons that also show their costs. */
  steering?: { coolDown: number; choose(index: number): void };
  figures: Figures;
  say: Say;
}

/** Other beasts are told apart only by their strength, because a program sees no more than that. */
function CellContent({ mark }: { mark: string }): JSX.Element | null {
  const kind = kindOf(mark);
  if (kind === "empty") return null;
  return (
    <span class={kind}>
      <ModelPicture model={MODELS[kind]} />
      {kind !== "food" && <b>{mark}</b>}
    </span>
  );
}

function Cell({
  index,
  sight,
  answer,
  steering,
  figures,
  say,
}: Props & { index: number }): JSX.Element {
  const what = say(`cell.${index === HERE ? "own" : kindOf(sight.charAt(index))}`);
  const chosen = answer === index;
  const move = MOVES.find((one) => one === index);
  if (!steering || move === undefined || !figures.moveCosts[index]) {
    return (
      <span
        class={chosen ? "cell chosen" : steering ? "cell far" : "cell"}
        role="img"
        aria-label={say("cell.seen", { index, what })}
      />
    );
  }
  const { coolDown, choose } = steering;
  const why = moveFor(figures, index, coolDown).fault && say("pad.tired", { moves: coolDown });
  return (
    <button
      type="button"
      class={why ? "cell far" : chosen ? "cell chosen" : "cell"}
      aria-label={say("cell.move", {
        way: say(`way.${move}`),
        what,
        cost: figures.moveCosts[index],
      })}
      aria-pressed={chosen}
      aria-disabled={Boolean(why)}
      onClick={() => (why ? toast(why) : choose(index))}
    >
      <b>−{figures.moveCosts[index]}</b>
    </button>
  );
}

function SightGrid(props: Props): JSX.Element {
  const { seat, sight, round, hiding, lastMove = HERE, events = [], say } = props;
  const { x, y } = offsetOf(lastMove);
  const gain = events.reduce((sum, event) => sum + ("gain" in event ? event.gain : 0), 0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are no form fields
    <div class="sight-grid" role="group" aria-label={say("pad.label")}>
      {INDEXES.map((index) => (
        <Cell key={index} {...props} index={index} />
      ))}
      <div class="indexes" aria-hidden="true">
        {INDEXES.map((index) => (
          <small key={index}>{index}</small>
        ))}
      </div>
      <div
        key={round}
        class="contents"
        aria-hidden="true"
        style={{ "--from-left": `${(100 * x) / SIDE}%`, "--from-top": `${(100 * y) / SIDE}%` }}
      >
        {INDEXES.map((index) => (
          <span key={index}>
            <CellContent mark={sight.charAt(index)} />
          </span>
        ))}
      </div>
      <div
        key={`own ${round}`}
        class={`own${lastMove === HERE ? "" : " hops"}${gain > 0 ? " eats" : ""}`}
        aria-hidden="true"
      >
        {hiding ? <ModelPicture model={bush} /> : <BeastPicture seat={seat} />}
        {events.some(({ type }) => type === "bit") && (
          <span class="bite">
            <FlatPicture name="jaw" />
            <FlatPicture name="jaw" />
          </span>
        )}
        {gain > 0 && <b>+{gain}</b>}
      </div>
    </div>
  );
}

function TreeLine(): JSX.Element {
  return (
    <div class="tree-line">
      {(["right", "left", "backLeft", "right", "left"] as const).map((facing, index) => (
        <ModelPicture key={index} model={trees} facing={facing} />
      ))}
    </div>
  );
}

export function Pad(props: Props): JSX.Element {
  // A rival must show in the round in which it appears.
  useEffect(() => {
    const instances = Object.values(MODELS).map((model) => ({ model }));
    prepareSprites(instances, 0.85);
  }, []);
  return (
    <>
      <TreeLine />
      <SightGrid {...props} />
    </>
  );
}
