import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useDraft } from "../../../../client/features/editor/drafts.ts";
import { Editor } from "../../../../client/features/editor/Editor.tsx";
import type { OutputLine } from "../../../../client/features/editor/languages/syntax.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../../sdk/game/json.ts";
import type { Props } from "../describe.ts";
import { editorConfigOf } from "./config.ts";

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
  const config = useMemo(() => editorConfigOf(say), [say]);
  const [draft, save] = useDraft(config);
  const [chosen, choose] = useState(turn?.worm);
  const [question, setQuestion] = useState<Question | null>(null);
  const worm = team.find(({ id }) => id === chosen) ?? team[0];
  const running = team.flatMap(({ id, name }) => {
    const source = programs[id];
    return source === undefined ? [] : [{ label: say("program.running", { name }), source }];
  });

  // The worm whose turn it is comes last, since its program starts at once.
  const hand = async (source: string | null, ids: number[]): Promise<void> => {
    const order = [...ids].sort((a, b) => Number(a === turn?.worm) - Number(b === turn?.worm));
    const sent = await Promise.all(order.map((id) => send({ type: "program", worm: id, source })));
    if (sent.every(Boolean)) onClose();
  };
  const give = (ids: number[]): void => {
    const why = config.syntax.check(draft)?.message;
    const leavesNone = team.every(({ id }) => ids.includes(id) || id in programs);
    if (why) toast(why);
    else if (!leavesNone) void hand(draft, ids);
    else {
      const label = say(ids.length === team.length ? "program.giveAll" : "program.give");
      setQuestion({ label, sure: say("program.last"), act: () => hand(draft, ids) });
    }
  };
  return (
    <Editor
      config={{ ...config, examples: [...config.examples, ...running] }}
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
      <button type="button" class="grow" onClick={() => worm && give([worm.id])}>
        {say("program.give")}
      </button>
      {team.length > 1 && (
        <button type="button" class="grow" onClick={() => give(team.map(({ id }) => id))}>
          {say("program.giveAll")}
        </button>
      )}
      {worm && worm.id in programs && (
        <button type="button" class="grow" onClick={() => hand(null, [worm.id])}>
          {say("program.take")}
        </button>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Editor>
  );
}
