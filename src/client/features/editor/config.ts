// Turns what a game says about its programs into the editor's settings for one language.

import type {
  Example,
  LanguageSupport,
  ProgramLanguage,
  ProgramSupport,
} from "../../../sdk/board/programs/contract.ts";
import { unchecked } from "../../../sdk/board/text/catalogue.ts";
import type { Loader } from "../../../sdk/board/ui/LazyPart.tsx";
import type { LoadedGame } from "../../base/api/site.ts";
import { listingOf } from "../../base/games/listings.ts";
import { withProps } from "../../base/ui/Lazy.tsx";
import { scriptSyntax } from "./languages/script.ts";
import type { Syntax } from "./languages/syntax.ts";
import type { TrialProps, TrialSetup } from "./trial/props.ts";

export interface EditorGame extends LoadedGame {
  programs: ProgramSupport;
}

export interface EditorConfig {
  language: ProgramLanguage;
  fileName: string;
  syntax: Syntax;
  /** A new draft starts as the first example. */
  examples: Example[];
  trial: Loader<TrialProps>;
}

function configOf(
  { info, say, programs }: EditorGame,
  language: ProgramLanguage,
  { fileName, examples }: LanguageSupport,
  syntax: Syntax,
): EditorConfig {
  const loadSetup = async (): Promise<TrialSetup> => {
    const [plan, board] = await Promise.all([programs.trial(), listingOf(info.id).board()]);
    return { plan: plan.default, board: board.default, language, say };
  };
  return {
    language,
    fileName,
    syntax,
    examples: Object.entries(examples).map(([name, source]) => ({
      label: unchecked(say)(`example.${name}`),
      source,
    })),
    trial: withProps<TrialProps, TrialSetup>(() => import("./trial/Trial.tsx"), loadSetup),
  };
}

export function scriptConfig(game: EditorGame): EditorConfig {
  const { script } = game.programs;
  return configOf(game, "script", script, scriptSyntax(script.words, unchecked(game.say)));
}

/** The parser for JavaScript is large, so it loads only when that language is chosen. */
export async function loadConfig(
  game: EditorGame,
  language: ProgramLanguage,
): Promise<EditorConfig> {
  const { javascript } = game.programs;
  if (language === "script" || !javascript) return scriptConfig(game);
  const { javascriptSyntax } = await import("./languages/javascript.ts");
  return configOf(
    game,
    language,
    javascript,
    javascriptSyntax(javascript.help(unchecked(game.say))),
  );
}
