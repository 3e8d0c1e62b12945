import type { JSX } from "preact";
import { t } from "../../../../../../sdk/board/text/catalogue.ts";
import { Check, Choice } from "../../../../../../sdk/board/ui/fields.tsx";
import { UNITS, type Unit } from "../../../../../../sdk/game/puzzles.ts";
import { LessonsLink } from "../../../../puzzles/LessonsLink.tsx";
import type { WorkContext } from "../WithWork.tsx";

export interface PuzzleChoice {
  unit: Unit;
  /** These are ids of the unit's puzzles, in teaching order. */
  ticked: string[];
}

function puzzlesOf({ texts }: WorkContext, unit: Unit): string[] {
  return texts.puzzles.puzzles.filter((puzzle) => puzzle.unit === unit).map(({ id }) => id);
}

function isSet({ teacher }: WorkContext, id: string): boolean {
  return teacher.tasks.some(({ goal }) => goal.kind === "puzzle" && goal.puzzle === id);
}

/** Choosing a unit ticks those of its puzzles that the class does not have yet. */
function choiceOf(context: WorkContext, unit: Unit): PuzzleChoice {
  return { unit, ticked: puzzlesOf(context, unit).filter((id) => !isSet(context, id)) };
}

/** The dialog starts at the first unit that the class has not begun. */
export function firstChoice(context: WorkContext): PuzzleChoice {
  const isBegun = (unit: Unit): boolean =>
    puzzlesOf(context, unit).some((id) => isSet(context, id));
  return choiceOf(context, UNITS.find((unit) => !isBegun(unit)) ?? UNITS[0]);
}

interface Props {
  context: WorkContext;
  value: PuzzleChoice;
  onChange(choice: PuzzleChoice): void;
}

export function PuzzleFields({ context, value: { unit, ticked }, onChange }: Props): JSX.Element {
  const { texts } = context;
  const ids = puzzlesOf(context, unit);
  const tick = (changed: string, on: boolean): void =>
    onChange({ unit, ticked: ids.filter((id) => (id === changed ? on : ticked.includes(id))) });
  const labelOf = (id: string): string => {
    const title = texts.title({ kind: "puzzle", puzzle: id });
    return isSet(context, id) ? t("tasks.alreadySet", { title }) : title;
  };
  return (
    <>
      <div class="units">
        <Choice
          label={t("tasks.unit")}
          value={unit}
          items={UNITS.map((value, index) => ({
            value,
            label: `${index + 1}. ${texts.unit(value)}`,
          }))}
          onChange={(chosen) => onChange(choiceOf(context, chosen))}
        />
      </div>
      <p>
        {texts.unit(unit, ".about")}{" "}
        <LessonsLink lesson={UNITS.indexOf(unit) + 1}>{t("tasks.lessonPlan")}</LessonsLink>
      </p>
      <div class="puzzle-ticks">
        {ids.map((id) => (
          <Check
            key={id}
            label={labelOf(id)}
            value={ticked.includes(id)}
            onChange={(on) => tick(id, on)}
          />
        ))}
      </div>
    </>
  );
}
