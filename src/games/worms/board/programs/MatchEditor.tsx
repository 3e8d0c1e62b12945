import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import type { Draft, OutputLine } from "../../../../sdk/board/programs/contract.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { at } from "../../../../sdk/game/json.ts";
import type { View, Worm } from "../../rules/types.ts";
import type { Props } from "../types.ts";

interface EditorProps {
  board: Props;
  onClose(): void;
}

function teamOf({ worms, teams, me }: View): Worm[] {
  return (teams[me?.seat ?? -1]?.worms ?? []).map((id) => at(worms, id));
}

/** Gives the draft to one of the player's worms or to all of them, or takes a worm's program away. */
function Actions({ board, draft, onClose }: EditorProps & { draft: Draft }): JSX.Element {
  const { say, send, transition } = board;
  const { me, turn } = transition.view;
  const programs = me?.programs ?? {};
  const team = teamOf(transition.view);
  const [chosen, choose] = useState(turn?.worm);
  const [question, setQuestion] = useState<Question | null>(null);
  const worm = team.find(({ id }) => id === chosen) ?? team[0];

  // The worm whose turn it is comes last, since its program starts at once.
  const sendProgram = async (source: string | null, ids: number[]): Promise<void> => {
    const order = [...ids].sort((a, b) => Number(a === turn?.worm) - Number(b === turn?.worm));
    const sent = await Promise.all(
      order.map((id) => send({ type: "program", worm: id, source, language: draft.language })),
    );
    if (sent.every(Boolean)) onClose();
  };
  const give = (ids: number[]): void => {
    const leavesNone = team.every(({ id }) => ids.includes(id) || id in programs);
    if (draft.error) toast(draft.error);
    else if (!leavesNone) void sendProgram(draft.source, ids);
    else {
      const label = say(ids.length === team.length ? "program.giveAll" : "program.give");
      setQuestion({ label, sure: say("program.last"), act: () => sendProgram(draft.source, ids) });
    }
  };
  return (
    <>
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
        <button type="button" class="grow" onClick={() => sendProgram(null, [worm.id])}>
          {say("program.take")}
        </button>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </>
  );
}

/** Opens the program editor within a match. It offers the running programs as examples. */
export function MatchEditor({
  board,
  output,
  onClose,
}: EditorProps & { output: OutputLine[] }): JSX.Element {
  const { ProgramEditor } = usePlatform();
  const { view } = board.transition;
  const running = teamOf(view).flatMap(({ id, name }) => {
    const source = view.me?.programs?.[id];
    return source === undefined ? [] : [{ label: board.say("program.running", { name }), source }];
  });
  return (
    <ProgramEditor
      game="worms"
      examples={running}
      output={output}
      onClose={onClose}
      actions={(draft) => <Actions board={board} draft={draft} onClose={onClose} />}
    />
  );
}
