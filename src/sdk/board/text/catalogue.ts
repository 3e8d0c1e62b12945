// The one catalogue. A page that loads on demand adds its part; a game's keys are `GAME:KEY`.

import { signal } from "@preact/signals";
import { format, type Messages, type Params } from "../../game/text.ts";
import { sdkMessages } from "./en.ts";

/** The sentence for a key. Without one it gives `fallback`, or else the key. */
export type Say = (key: string, params?: Params, fallback?: string) => string;

const english: Record<string, string> = { ...sdkMessages };

/** The chosen language's sentences. English shows wherever it has none. */
export const translation = signal<Messages>({});

export function addText(messages: Messages): void {
  Object.assign(english, messages);
}

function sayWith(find: (key: string) => string | undefined): Say {
  return (key, params = {}, fallback = key) => {
    const sentence = find(key);
    const named = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "object" ? (find(value.key) ?? value.key) : value,
    ]);
    return (sentence && format({ sentence }, "sentence", Object.fromEntries(named))) ?? fallback;
  };
}

export const t: Say = sayWith((key) => translation.value[key] ?? english[key]);

/** A game's sentences first, then the shell's. */
export function gameText(game: string, messages: Messages): Say {
  return sayWith(
    (key) =>
      translation.value[`${game}:${key}`] ??
      messages[key] ??
      translation.value[key] ??
      english[key],
  );
}
