import gunner from "../../../../examples/worms/gunner.txt";
import hunter from "../../../../examples/worms/hunter.txt";
import veteran from "../../../../examples/worms/veteran.txt";
import type { EditorConfig } from "../../../client/editor/config.ts";
import { scriptSyntax } from "../../../client/editor/script.ts";
import type { Say } from "../../../client/text/index.ts";
import { language } from "../rules/words.ts";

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
