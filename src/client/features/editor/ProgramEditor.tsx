// The editor, with the choice of language.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  javascriptBench,
  type Language,
  scriptBench,
} from "../../../games/beasts/board/programs/config.tsx";
import type { Say } from "../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { cache, recall } from "../../base/storage/entries.ts";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";
import type { EditorConfig, OutputLine } from "./languages/syntax.ts";

interface Props {
  say: Say;
  output?: OutputLine[];
  onClose(): void;
  /** What can be done with the program. `fault` says why it cannot run. */
  actions(program: { language: Language; source: string; fault: string | null }): ComponentChildren;
}

function Page(
  props: Props & { config: EditorConfig; language: Language; children: ComponentChildren },
): JSX.Element {
  const { config, language, output, onClose, actions, children } = props;
  const [source, save] = useDraft(config);
  const fault = useMemo(() => config.syntax.check(source)?.message ?? null, [config, source]);
  return (
    <Editor config={config} source={source} onChange={save} onClose={onClose} output={output}>
      {children}
      {actions({ language, source, fault })}
    </Editor>
  );
}

export default function LanguageEditor(props: Props): JSX.Element {
  const { say } = props;
  const [run] = useTask(say);
  const [open, setOpen] = useState(() => ({
    language: "script" as Language,
    config: scriptBench(say),
  }));
  const choose = (language: Language): void =>
    run(async () => {
      cache("beasts:language", language);
      setOpen({
        language,
        config: language === "script" ? scriptBench(say) : await javascriptBench(say),
      });
    });
  useEffect(() => {
    if (recall("beasts:language") === "javascript") choose("javascript");
  }, []);
  return (
    <Page key={open.language} {...props} {...open}>
      {(["script", "javascript"] as const).map((language) => (
        <button
          key={language}
          type="button"
          aria-pressed={language === open.language}
          onClick={() => choose(language)}
        >
          {say(`language.${language}`)}
        </button>
      ))}
    </Page>
  );
}
