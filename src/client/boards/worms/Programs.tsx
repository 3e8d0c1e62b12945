import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../engine/json.ts";
import type { OutputLine } from "../../editor/bench.ts";
import { useDraft } from "../../editor/drafts.ts";
import { Editor } from "../../editor/Editor.tsx";
import { Confirm, type Question } from "../../ui/Confirm.tsx";
import { Select } from "../../ui/fields.tsx";
import { toast } from "../../ui/toasts.tsx";
import { benchOf } from "./bench.ts";
import type { Props } from "./describe.ts";

interface ProgramsProps {
  board: Props;
  output: OutputLine[];
  onClose(): void;
}

/** The editor within a match: it hands the draft to one of the player's worms, or takes one back. */
export default function Programs({ board, output, onClose }: ProgramsProps): JSX.Element {
  const { say, send } = board;
  const { worms, teams, me, turn } = board.scene.view;
  const programs = me?.programs ?? {};
  const team = (teams[me?.seat ?? -1]?.worms ?? []).map((id) => at(worms, id));
  const bench = useMemo(() => benchOf(say), [say]);
  const [draft, save] = useDraft(bench);
  const [chosen, choose] = useState(turn?.worm);
  const [question, setQuestion] = useState<Question | null>(null);
  const worm = team.find(({ id }) => id === chosen) ?? team[0];
  const running = team.flatMap(({ id, name }) => {
    const source = programs[id];
    return source === undefined ? [] : [{ label: say("program.running", { name }), source }];
  });

  const hand = async (source: string | null): Promise<void> => {
    if (worm && (await send({ type: "program", worm: worm.id, source }))) onClose();
  };
  const give = (): void => {
    const why = bench.syntax.check(draft)?.message;
    const last = team.every(({ id }) => id === worm?.id || id in programs);
    if (why) toast(why);
    else if (!last) void hand(draft);
    else
      setQuestion({
        label: say("program.giveAll"),
        sure: say("program.last"),
        act: () => hand(draft),
      });
  };
  return (
    <Editor
      bench={{ ...bench, examples: [...bench.examples, ...running] }}
      source={draft}
      onChange={save}
      output={output}
      onClose={onClose}
    >
      <Select
        bare
        label={say("program.worm")}
        value={worm?.id}
        onChange={choose}
        items={team.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <button type="button" class="grow" onClick={give}>
        {say("program.give")}
      </button>
      {worm && worm.id in programs && (
        <button type="button" class="grow" onClick={() => hand(null)}>
          {say("program.take")}
        </button>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Editor>
  );
}
