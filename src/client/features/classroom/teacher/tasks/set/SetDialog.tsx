import { HAS_PUZZLES } from "games:listings";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TaskGoal, TaskTerms } from "../../../../../../engine/api/types.ts";
import { t } from "../../../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../../../sdk/board/ui/Dialog.tsx";
import { Choice } from "../../../../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../../../../sdk/board/ui/hooks.ts";
import type { Painting } from "../../../../../../sdk/game/puzzles.ts";
import { randomKey } from "../../../../../base/api/random-key.ts";
import { Lazy } from "../../../../../base/ui/Lazy.tsx";
import { TermsFields, useNotations } from "../TermsFields.tsx";
import type { WorkContext } from "../WithWork.tsx";
import { DuelFields, MissionFields } from "./GameFields.tsx";
import { firstChoice, PuzzleFields } from "./PuzzleFields.tsx";

type Kind = TaskGoal["kind"];
const KINDS: [Kind, ...Kind[]] = HAS_PUZZLES
  ? ["puzzle", "painting", "mission", "duel"]
  : ["mission", "duel"];

export default function SetDialog({
  context,
  onClose,
}: {
  context: WorkContext;
  onClose(): void;
}): JSX.Element {
  const [key] = useState(randomKey);
  const [kind, setKind] = useState(KINDS[0]);
  const [puzzles, setPuzzles] = useState(() => firstChoice(context));
  const [painted, setPainted] = useState<{ painting: Painting; isValid: boolean } | null>(null);
  const [ofGame, setOfGame] = useState<TaskGoal | null>(null);
  const [chosenTerms, setTerms] = useState<TaskTerms>({ due: null, notation: null, hidden: false });
  const [run, busy] = useTask();

  const inGame = ofGame?.kind === kind ? [ofGame] : [];
  const goals = (
    {
      puzzle: puzzles.ticked.map((puzzle) => ({ kind: "puzzle", puzzle })),
      painting: painted ? [{ kind: "painting", painting: painted.painting }] : [],
      mission: inGame,
      duel: inGame,
    } satisfies Record<Kind, TaskGoal[]>
  )[kind];
  const isReady = goals.length > 0 && (kind !== "painting" || painted?.isValid);
  const notations = useNotations(context.texts, goals);
  const terms = {
    ...chosenTerms,
    notation: notations.find((one) => one === chosenTerms.notation) ?? null,
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isReady) return;
    const body = { goals, key, ...terms };
    run(() => context.client.change("POST /api/classes/{code}/tasks/set", { body }).then(onClose));
  };
  return (
    <Dialog
      title={t("tasks.set")}
      class="set-dialog"
      unsaved={Boolean(painted?.painting.title)}
      onClose={onClose}
    >
      <form class="set-form" onSubmit={submit}>
        <div class="stack">
          <Choice
            label={t("tasks.kind")}
            value={kind}
            items={KINDS.map((value) => ({
              value,
              label: t(value === "painting" ? "tasks.paint" : `task.kind.${value}`),
            }))}
            onChange={setKind}
          />
          {kind === "puzzle" && (
            <PuzzleFields context={context} value={puzzles} onChange={setPuzzles} />
          )}
          {kind === "painting" && (
            <Lazy
              load={() => import("../../../../puzzles/Painter.tsx")}
              value={painted?.painting ?? null}
              onChange={(painting: Painting, isValid: boolean) => setPainted({ painting, isValid })}
            />
          )}
          {kind === "mission" && (
            <MissionFields pupils={context.teacher.pupils.length} onChange={setOfGame} />
          )}
          {kind === "duel" && <DuelFields onChange={setOfGame} />}
        </div>
        <div class="stack">
          <TermsFields {...{ terms, notations }} onChange={setTerms} />
          <button type="submit" class="primary big" aria-disabled={!isReady} aria-busy={busy}>
            {t("tasks.set.count", { count: goals.length })}
          </button>
          <p class="quiet" role="status">
            {!isReady &&
              t(kind === "painting" ? "tasks.painting.unfinished" : "tasks.nothingChosen")}
          </p>
        </div>
      </form>
    </Dialog>
  );
}
