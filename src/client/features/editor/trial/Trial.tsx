// Implements "Try it", which plays the program against bots and shows the result as a replay.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { botName } from "../../../base/games/seats.ts";
import { type MatchChoice, Matches, type TrialProps } from "./Matches.tsx";
import "./trial.css";

/** Each game's latest choice is kept, so that a changed program meets the same match again. */
const lastChoices = new Map<string, MatchChoice>();

export default function Trial(props: TrialProps): JSX.Element {
  const { info, programs } = props.game;
  const say = unchecked(props.game.say);
  const { matches, anotherLabel = "trial.another" } = programs.trial;
  const [choice, setChoice] = useState(
    lastChoices.get(info.id) ?? { difficulty: at(info.bots, 0), number: 1 },
  );
  lastChoices.set(info.id, choice);
  const { difficulty, number } = choice;
  return (
    <>
      <Matches key={`${difficulty} ${number}`} {...props} {...choice} />
      <footer>
        <Select
          bare
          label={t("trial.rival")}
          value={difficulty}
          onChange={(chosen) => setChoice({ number, difficulty: chosen })}
          items={info.bots.map((value) => ({
            value,
            label: say(`trial.against.${value}`, {}, botName(value)),
          }))}
        />
        {!matches && (
          <button
            type="button"
            class="grow"
            onClick={() => setChoice({ difficulty, number: number + 1 })}
          >
            {say(anotherLabel)}
          </button>
        )}
      </footer>
    </>
  );
}
