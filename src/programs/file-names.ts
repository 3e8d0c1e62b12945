import { CODE_LANGUAGES, type Language } from "../sdk/game/programs.ts";

export const EXTENSIONS: Record<Language, string> = {
  script: "",
  python: ".py",
  javascript: ".js",
};

/** A file that ends in neither `.py` nor `.js` is a script. */
export function languageOfFile(name: string): Language {
  return (
    CODE_LANGUAGES.find((language) => name.toLowerCase().endsWith(EXTENSIONS[language])) ?? "script"
  );
}
