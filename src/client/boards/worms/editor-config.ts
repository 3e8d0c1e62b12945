import gunner from "../../../../examples/worms/gunner.txt";
import hunter from "../../../../examples/worms/hunter.txt";
import veteran from "../../../../examples/worms/veteran.txt";
import { language } from "../../../games/worms/words.ts";
import type { EditorConfig } from "../../editor/config.ts";
import { scriptSyntax } from "../../editor/script.ts";
import type { Say } from "../../text/index.ts";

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
