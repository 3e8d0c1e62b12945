import grazer from "../../../../../examples/beasts/grazer.txt";
import starter from "../../../../../examples/beasts/starter.js.txt";
import walker from "../../../../../examples/beasts/walker.txt";
import { scriptSyntax } from "../../../../client/features/editor/languages/script.ts";
import type { EditorConfig, Syntax } from "../../../../client/features/editor/languages/syntax.ts";
import type { Say } from "../../../../sdk/board/text/catalogue.ts";
import { language } from "../../rules/words.ts";

export type Language = "script" | "javascript";

function trialOf(language: Language, say: Say): EditorConfig["trial"] {
  return async () => {
    const { Trial } = await import("../../../../client/features/editor/trial/SeriesTrial.tsx");
    return { default: (props) => <Trial {...props} language={language} say={say} /> };
  };
}

export function scriptBench(say: Say): EditorConfig {
  return {
    fileName: "beast.txt",
    syntax: scriptSyntax(language, say),
    examples: [
      { label: say("example.walker"), source: walker },
      { label: say("example.grazer"), source: grazer },
    ],
    trial: trialOf("script", say),
  };
}

/** Its parser is large, so it loads only for those who choose it. */
export async function javascriptBench(say: Say): Promise<EditorConfig> {
  const { javascriptSyntax } = await import(
    "../../../../client/features/editor/languages/javascript.ts"
  );
  const words: Syntax["words"] = [
    {
      word: "bewege(text)",
      meaning: say("javascript.word.bewege"),
      insert: "function bewege(text) {}",
    },
    { word: 'text.split(";")', meaning: say("javascript.word.split") },
    { word: "view[7]", meaning: say("javascript.word.view") },
    { word: "return 13;", meaning: say("javascript.word.return") },
    { word: "console.log()", meaning: say("javascript.word.log") },
  ];
  return {
    fileName: "beast.js",
    syntax: javascriptSyntax(words),
    examples: [{ label: say("example.starter"), source: starter }],
    trial: trialOf("javascript", say),
  };
}
