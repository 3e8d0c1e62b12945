// The fields of a form in which a teacher makes a puzzle by painting its world.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PaintingSupport, PuzzleBoard } from "../../../sdk/board/programs/puzzles.ts";
import { Portrait } from "../../../sdk/board/sprites/Portrait.tsx";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { Stepper } from "../../../sdk/board/ui/Stepper.tsx";
import { at } from "../../../sdk/game/json.ts";
import { PAINTING_LIMITS, type Painting } from "../../../sdk/game/puzzles.ts";
import { loadPuzzleBoard } from "../../base/games/load-puzzle-board.ts";
import { type LoadedSet, loadPuzzles } from "../../base/games/load-puzzles.ts";
import { painter } from "../../base/text/en/puzzles.ts";
import { PaintingGrid } from "./painter/PaintingGrid.tsx";
import { painted, resized } from "./painter/rows.ts";
import { Targets } from "./Targets.tsx";
import "./painter/painter.css";

addText(painter);

export interface PainterProps {
  /** With null, the painter starts with a small world, and reports it. */
  value: Painting | null;
  /** A painting is valid if it has a title and can be solved. */
  onChange(painting: Painting, isValid: boolean): void;
}

interface Tools {
  set: LoadedSet;
  board: PuzzleBoard;
  support: PaintingSupport;
}

async function loadTools(): Promise<Tools> {
  const set = Object.values((await loadPuzzles()).sets).find(({ paintings }) => paintings);
  const board = set && (await loadPuzzleBoard(set.game));
  if (!set || !board?.painting) throw new Error("No game has worlds to paint.");
  return { set, board, support: board.painting };
}

function Fields({ value, onChange, set, board, support }: PainterProps & Tools): JSX.Element {
  const { say, paintings } = set;
  const painting = value ?? { game: set.game, title: "", brief: "", ...support.first };
  const { title, brief, rows, energy } = painting;
  const [width, height] = [rows[0]?.length ?? 1, rows.length];
  const [brush, setBrush] = useState(at(support.brushes, 0));
  /** A world that is made smaller and then larger again gets back what was cut off. */
  const uncut = useRef(rows);
  const change = (changes: Partial<Painting>): void => {
    const changed = { ...painting, ...changes };
    onChange(changed, changed.title.trim() !== "" && !paintings?.fault(changed));
  };
  useEffect(() => {
    if (!value) change({});
  }, [value]);
  const resize = (columns: number, lines: number): void =>
    change({ rows: resized(uncut.current, columns, lines, support.empty) });
  const [fault, puzzle] = useMemo(() => {
    const found = paintings?.fault(painting);
    return [found, found ? undefined : paintings?.puzzle(painting, "")] as const;
  }, [rows.join(), energy]);
  const side = { min: 1, max: PAINTING_LIMITS.side };
  return (
    <div class="painter stack">
      <label class="field">
        {t("painter.title")}
        <input
          required
          value={title}
          maxLength={PAINTING_LIMITS.title}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
      </label>
      <p class="quiet">{t("painter.help")}</p>
      <fieldset class="brushes" aria-label={t("painter.brushes")}>
        {support.brushes.map((one) => (
          <button
            key={one.mark}
            type="button"
            aria-pressed={one === brush}
            onClick={() => setBrush(one)}
          >
            <Portrait instance={one.picture} size={34} />
            {say(one.name)}
          </button>
        ))}
      </fieldset>
      <PaintingGrid
        {...{ board, support, say, painting }}
        onPaint={(cell) => {
          if (rows[cell.y]?.[cell.x] === brush.mark) return;
          uncut.current = painted(rows, cell, brush, support.empty);
          change({ rows: uncut.current });
        }}
      />
      <p class="notice painter-fault" role="status">
        {fault && say(fault.code, fault.params)}
      </p>
      {puzzle && <Targets puzzle={puzzle} say={say} />}
      <div class="painter-figures">
        <Stepper
          {...side}
          label={t("painter.width")}
          value={width}
          onChange={(to) => resize(to, height)}
        />
        <Stepper
          {...side}
          label={t("painter.height")}
          value={height}
          onChange={(to) => resize(width, to)}
        />
        <Stepper
          label={t("painter.energy")}
          value={energy}
          min={1}
          max={PAINTING_LIMITS.energy}
          onChange={(to) => change({ energy: to })}
        />
      </div>
      <label class="field">
        {t("painter.brief")}
        <textarea
          rows={2}
          value={brief}
          maxLength={PAINTING_LIMITS.brief}
          onInput={({ currentTarget }) => change({ brief: currentTarget.value })}
        />
      </label>
    </div>
  );
}

export default function Painter(props: PainterProps): JSX.Element {
  const { value, error } = useLoaded(loadTools, []);
  if (error) return <p role="alert">{explain(error)}</p>;
  return value ? <Fields {...props} {...value} /> : <Loading />;
}
