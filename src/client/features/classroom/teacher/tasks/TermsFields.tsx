// The fields for when tasks are due, and what they must be written in.
import type { JSX } from "preact";
import type { Notation, TaskGoal, TaskTerms } from "../../../../../engine/api/types.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Choice } from "../../../../../sdk/board/ui/fields.tsx";
import { useLoaded } from "../../../../../sdk/board/ui/hooks.ts";
import { languagesOf, PUZZLE_LANGUAGES } from "../../../../../sdk/game/puzzles.ts";
import { serverNow } from "../../../../base/api/request.ts";
import { listGames } from "../../../../base/api/site.ts";
import { endOfDay, toDateField } from "../../tasks/dates.ts";
import type { TaskTexts } from "../../tasks/texts.ts";

const WEEK = 7 * 86_400_000;
const TIMINGS = ["now", "homework", "hidden"] as const;
type Timing = (typeof TIMINGS)[number];

/** Lists the notations that all of the goals offer. A mission takes no program, and so does not count. */
export function useNotations(texts: TaskTexts, goals: TaskGoal[]): Notation[] {
  const { value: games } = useLoaded(listGames, []);
  const offers = (goal: TaskGoal, notation: (typeof PUZZLE_LANGUAGES)[number]): boolean => {
    const puzzle = texts.puzzleOf(goal);
    if (puzzle) return languagesOf(puzzle).includes(notation);
    const hasWords = games?.find(({ id }) => id === texts.gameOf(goal))?.programs;
    return goal.kind !== "duel" || notation !== "blocks" || Boolean(hasWords);
  };
  const programmed = goals.filter(({ kind }) => kind !== "mission");
  if (programmed.length === 0) return [];
  return PUZZLE_LANGUAGES.filter((notation) => programmed.every((goal) => offers(goal, notation)));
}

interface Props {
  terms: TaskTerms;
  notations: Notation[];
  onChange(terms: TaskTerms): void;
}

export function TermsFields({ terms, notations, onChange }: Props): JSX.Element {
  const { due, hidden, notation } = terms;
  const timing: Timing = hidden ? "hidden" : due === null ? "now" : "homework";
  const changes: Record<Timing, Partial<TaskTerms>> = {
    now: { hidden: false, due: null },
    homework: { hidden: false, due: due ?? endOfDay(toDateField(serverNow() + WEEK)) },
    hidden: { hidden: true },
  };
  const languages = notations.map((value) => ({ value, label: t(`language.${value}`) }));
  return (
    <>
      <Choice<Timing>
        label={t("tasks.when")}
        value={timing}
        items={TIMINGS.map((value) => ({
          value,
          label: t(`tasks.when.${value}`),
          note: t(`tasks.when.${value}.note`),
        }))}
        onChange={(chosen) => onChange({ ...terms, ...changes[chosen] })}
      />
      {!hidden && due !== null && (
        <label class="field">
          {t("tasks.due")}
          <input
            type="date"
            required
            min="2000-01-01"
            max="9999-12-31"
            defaultValue={toDateField(due)}
            onChange={({ currentTarget: { value, validity } }) =>
              validity.valid && onChange({ ...terms, due: endOfDay(value) })
            }
          />
        </label>
      )}
      {notations.length > 0 && (
        <Choice<Notation | null>
          label={t("tasks.language")}
          value={notation}
          items={[{ value: null, label: t("tasks.language.any") }, ...languages]}
          onChange={(chosen) => onChange({ ...terms, notation: chosen })}
        />
      )}
    </>
  );
}
