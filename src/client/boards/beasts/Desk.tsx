// The editor, with the choice of language.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Bench, OutputLine } from "../../editor/bench.ts";
import { useDraft } from "../../editor/drafts.ts";
import { Editor } from "../../editor/Editor.tsx";
import { cache, recall } from "../../stored.ts";
import type { Say } from "../../text/index.ts";
import { useTask } from "../../ui/hooks.ts";
import { javascriptBench, scriptBench, type Tongue } from "./bench.tsx";

interface Props {
  say: Say;
  output?: OutputLine[];
  onClose(): void;
  /** What can be done with the program. `fault` says why it cannot run. */
  actions(program: { tongue: Tongue; source: string; fault: string | null }): ComponentChildren;
}

function Page(
  props: Props & { bench: Bench; tongue: Tongue; children: ComponentChildren },
): JSX.Element {
  const { bench, tongue, output, onClose, actions, children } = props;
  const [source, save] = useDraft(bench);
  const fault = useMemo(() => bench.syntax.check(source)?.message ?? null, [bench, source]);
  return (
    <Editor bench={bench} source={source} onChange={save} onClose={onClose} output={output}>
      {children}
      {actions({ tongue, source, fault })}
    </Editor>
  );
}

export default function Desk(props: Props): JSX.Element {
  const { say } = props;
  const [run] = useTask(say);
  const [open, setOpen] = useState(() => ({ tongue: "script" as Tongue, bench: scriptBench(say) }));
  const choose = (tongue: Tongue): void =>
    run(async () => {
      cache("beasts:language", tongue);
      setOpen({
        tongue,
        bench: tongue === "script" ? scriptBench(say) : await javascriptBench(say),
      });
    });
  useEffect(() => {
    if (recall("beasts:language") === "javascript") choose("javascript");
  }, []);
  return (
    <Page key={open.tongue} {...props} {...open}>
      {(["script", "javascript"] as const).map((tongue) => (
        <button
          key={tongue}
          type="button"
          aria-pressed={tongue === open.tongue}
          onClick={() => choose(tongue)}
        >
          {say(`language.${tongue}`)}
        </button>
      ))}
    </Page>
  );
}
