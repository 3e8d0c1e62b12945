import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TrialProps } from "../../../../client/features/editor/languages/syntax.ts";
import { Trial } from "../../../../client/features/editor/trial/SingleTrial.tsx";
import { botName } from "../../../../sdk/board/players.tsx";
import { gameText } from "../../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { rules } from "../../rules/rules.ts";
import type { Options } from "../../rules/types.ts";
import board from "../index.ts";
import { linesOf } from "./output.ts";

const OPTIONS: Options = { landscape: "any", worms: 2, startHp: "quick" };
const say = gameText(rules.id, rules.messages);
/** Kept between trials, so that a changed program meets the same match again. */
let lastChoice = { rival: "easy", level: 1 };

export default function TryIt(props: TrialProps): JSX.Element {
  const [choice, setChoice] = useState(lastChoice);
  lastChoice = choice;
  const { rival, level } = choice;
  return (
    <>
      <Trial
        {...props}
        key={`${rival} ${level}`}
        rules={rules}
        options={OPTIONS}
        rivals={[rival]}
        seed={`trial ${level}`}
        board={board}
        say={say}
        outputOf={({ me }) => (me?.journal ? linesOf(me.journal, say) : [])}
      />
      <footer>
        <Select
          bare
          label={say("trial.rival")}
          value={rival}
          onChange={(chosen) => setChoice({ level, rival: chosen })}
          items={Object.keys(rules.bots ?? {}).map((value) => ({ value, label: botName(value) }))}
        />
        <button type="button" class="grow" onClick={() => setChoice({ rival, level: level + 1 })}>
          {say("trial.another")}
        </button>
      </footer>
    </>
  );
}
