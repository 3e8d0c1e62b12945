import type { Language } from "../sdk/game/programs.ts";

export const EXTENSIONS: Record<Language, string> = {
  script: "",
  python: ".py",
  javascript: ".js",
};

/** A file that ends in neither `.py` nor one of Node's endings is a script. */
export function languageOfFile(name: string): Language {
  if (/\.py$/i.test(name)) return "python";
  return /\.[cm]?js$/i.test(name) ? "javascript" : "script";
}
