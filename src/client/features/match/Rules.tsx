import { Fragment, type JSX } from "preact";
import { type AnySay, unchecked } from "../../../sdk/board/text/catalogue.ts";
import "./rules.css";

/** Shows a game's numbered help messages. */
export function Rules(props: { say: AnySay }): JSX.Element {
  const say = unchecked(props.say);
  const numbers: number[] = [];
  while (say(`help.${numbers.length + 1}.title`, {}, "")) numbers.push(numbers.length + 1);
  return (
    <div class="rules">
      {numbers.map((number) => (
        <Fragment key={number}>
          <h3>{say(`help.${number}.title`)}</h3>
          <p>{say(`help.${number}.text`)}</p>
        </Fragment>
      ))}
    </div>
  );
}
