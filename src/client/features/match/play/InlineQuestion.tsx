import type { JSX } from "preact";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";

interface Props {
  text: string;
  yes: string;
  no: string;
  onAnswer(yes: boolean): Promise<unknown>;
}

/** Shows a question over the board until it is answered. */
export function InlineQuestion({ text, yes, no, onAnswer }: Props): JSX.Element {
  const [run] = useTask();
  return (
    <div class="card stack" role="alert">
      <p>{text}</p>
      <div class="row">
        <button type="button" class="secondary grow" onClick={() => run(() => onAnswer(true))}>
          {yes}
        </button>
        <button type="button" class="grow" onClick={() => run(() => onAnswer(false))}>
          {no}
        </button>
      </div>
    </div>
  );
}
