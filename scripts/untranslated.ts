// Prints, by part, the English sentences that a language lacks: `npm run -s untranslated -- de`.
import { existsSync, readFileSync } from "node:fs";
import { catalogue, translationFile } from "./catalogue.ts";

const [language] = process.argv.slice(2);
if (!language) throw new Error("Name a language, such as de.");
const missing = Object.entries(await catalogue()).map(([part, english]) => {
  const file = translationFile(part, language);
  const known = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return [part, Object.fromEntries(Object.entries(english).filter(([key]) => !(key in known)))];
});
console.log(JSON.stringify(Object.fromEntries(missing), null, 1));
