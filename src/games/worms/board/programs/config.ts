import gunner from "../../../../../examples/worms/gunner.txt";
import hunter from "../../../../../examples/worms/hunter.txt";
import veteran from "../../../../../examples/worms/veteran.txt";
import { scriptSyntax } from "../../../../client/features/editor/languages/script.ts";
import type { EditorConfig } from "../../../../client/features/editor/languages/syntax.ts";
import type { Say } from "../../../../sdk/board/text/catalogue.ts";
import { language } from "../../rules/words.ts";

export function editorConfigOf(say: Say): EditorConfig {
  return {
    fileName: "worms.txt",
    syntax: scriptSyntax(language, say),
    examples: Object.entries({ gunner, hunter, veteran }).map(([name, source]) => ({
      label: say(`example.${name}`),
      source,
    })),
    trial: () => import("./TryIt.tsx"),
  };
}
