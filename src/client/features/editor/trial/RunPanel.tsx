// Shows what the program saw, did and printed in one run.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { wordsByFunction } from "../../../../programs/sandbox/words.ts";
import { Output } from "../../../../sdk/board/programs/Output.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { Language } from "../../../../sdk/game/programs.ts";
import type { EditorGame } from "../game.ts";
import { outputLineOf } from "../program-text.ts";
import type { WordUse } from "../worker/protocol.ts";
import type { SeenRun } from "./recordings.ts";

const PYTHON_CONSTANTS: Record<string, string> = { true: "True", false: "False", null: "None" };

interface Props {
  game: EditorGame;
  language: Language;
  run: SeenRun | null;
}

function constantIn(language: Language, text: string): string {
  return (language === "python" && PYTHON_CONSTANTS[text]) || text;
}

/** Returns the use of a word as the program's language writes it. */
function describeUse({ game, language }: Props, { word, value, result }: WordUse): string {
  const { words } = game.programs;
  const name = Object.entries(words ? wordsByFunction(words) : {}).find(([, one]) => one === word);
  const call = language === "script" ? `${word} ${value ?? ""}` : `${name?.[0]}(${value ?? ""})`;
  return result === undefined ? call : `${call} → ${constantIn(language, result)}`;
}

/** The spaces let a long command wrap between its fields. */
function describeCommand(command: unknown): string {
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  return JSON.stringify(command, rounded, 1).replace(/\s*\n\s*/g, " ");
}

/** Shows a value of the view. A list or an object is rendered only once it is opened. */
function ViewPart(props: { name: string; value: unknown; language: Language }): JSX.Element {
  const { name, value, language } = props;
  const [open, setOpen] = useState(false);
  if (typeof value !== "object" || value === null)
    return (
      <div>
        <b>{name}</b> {constantIn(language, JSON.stringify(value) ?? "null")}
      </div>
    );
  const parts = Object.entries(value);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{name}</b> {Array.isArray(value) ? "[…]" : "{…}"}
      </summary>
      {open &&
        parts.map(([key, part]) => <ViewPart {...props} key={key} name={key} value={part} />)}
    </details>
  );
}

/** Shows a run of equal lines as one, with its length. */
function Lines({ texts }: { texts: string[] }): JSX.Element[] {
  const starts = [...texts.keys()].filter((index) => texts[index] !== texts[index - 1]);
  return starts.map((start, place) => {
    const count = (starts[place + 1] ?? texts.length) - start;
    return (
      <div key={start}>
        {texts[start]}
        {count > 1 && <b> × {count}</b>}
      </div>
    );
  });
}

function RunPart(props: {
  title: string;
  isEmpty: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { title, isEmpty, children } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section aria-label={title} tabIndex={0}>
      <h3>{title}</h3>
      {isEmpty ? <p class="quiet">{t("trial.nothing")}</p> : children}
    </section>
  );
}

function RunDetails(props: Props & { run: SeenRun }): JSX.Element {
  const { game, language, run } = props;
  const { view, questions, questionCount, actions, output } = run;
  const unlisted = questionCount - questions.length;
  const lines = output.map((entry) => outputLineOf(entry, game.say));
  return (
    <div class="run-parts">
      <RunPart title={t("trial.saw")} isEmpty={view === undefined && questionCount === 0}>
        {view !== undefined && <ViewPart name="view" value={view} language={language} />}
        <Lines texts={questions.map((use) => describeUse(props, use))} />
        {unlisted > 0 && <p class="quiet">{t("trial.more", { count: unlisted })}</p>}
      </RunPart>
      <RunPart title={t("trial.did")} isEmpty={actions.length === 0}>
        <Lines
          texts={actions.map((action) =>
            "word" in action ? describeUse(props, action) : describeCommand(action.command),
          )}
        />
      </RunPart>
      <RunPart title={t("trial.printed")} isEmpty={lines.length === 0}>
        <Output label={t("trial.printed")} lines={lines} />
      </RunPart>
    </div>
  );
}

export function RunPanel(props: Props): JSX.Element {
  const { run } = props;
  // On a phone the board needs the room until the panel is asked for.
  const [open, setOpen] = useState(() => matchMedia("(min-width: 700px)").matches);
  return (
    <aside class="run">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {run ? t("trial.run", { round: run.round }) : t("trial.noRun")}
      </button>
      {open && (run ? <RunDetails {...props} run={run} /> : <div class="run-parts" />)}
    </aside>
  );
}
