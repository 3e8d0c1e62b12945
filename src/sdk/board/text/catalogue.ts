// Looks up sentences in the player's language. A page that loads on demand adds its own English text.

import { signal } from "@preact/signals";
import { fill, type Messages, type Params, type ParamsOf, type PlainKey } from "../../game/text.ts";
import { sdkMessages } from "./en.ts";

/** Returns a sentence of the catalogue `M`. A wrong key or a missing parameter is a type error. */
export type Say<M> = {
  (key: PlainKey<M>): string;
  <Key extends keyof M>(key: Key, params: ParamsOf<M, Key>): string;
};

/** Returns the sentence for any key. If there is none, it returns `fallback`, or else the key. */
export type UncheckedSay = (key: string, params?: Params, fallback?: string) => string;

/**
 * This is the `Say` of any catalogue. It cannot be called, but it can be passed on or given to
 * `unchecked`.
 */
export type AnySay = (key: never, params: never) => string;

/** Turns off the type check, for a key that comes from data, such as an error code from the server. */
export function unchecked(say: AnySay): UncheckedSay {
  return say as UncheckedSay;
}

type SdkMessages = typeof sdkMessages;

/**
 * These are the site's English sentences. src/client/base/text/site-messages.ts adds the client's
 * to this type.
 */
export interface SiteMessages extends SdkMessages {}

const english: Record<string, string> = { ...sdkMessages };

/** This holds the sentences of the chosen language. A game's keys are stored as `GAME:KEY`. */
export const translation = signal<{ language: string; messages: Messages }>({
  language: "en",
  messages: {},
});

export function addText(messages: Messages): void {
  Object.assign(english, messages);
}

interface Sentence {
  text: string;
  language: string;
}

/** Returns the translated sentence, or else the English one, with the language that sets its plural rules. */
function translated(key: string, inEnglish: string | undefined): Sentence | undefined {
  const { language, messages } = translation.value;
  const text = messages[key];
  if (text !== undefined) return { text, language };
  return inEnglish === undefined ? undefined : { text: inEnglish, language: "en" };
}

function sayWith<M>(find: (key: string) => Sentence | undefined): Say<M> {
  const say: UncheckedSay = (key, params, fallback = key) => {
    const found = find(key);
    return found
      ? fill(found.text, params, found.language, (other) => find(other)?.text)
      : fallback;
  };
  return say as Say<M>;
}

function siteSentence(key: string): Sentence | undefined {
  return translated(key, english[key]);
}

/** Returns one of the site's sentences. */
export const t: Say<SiteMessages> = sayWith(siteSentence);

/** Makes a game's `say`. For a key that the game lacks, such as an error code, it uses the site's text. */
export function gameText<M extends Messages>(game: string, messages: M): Say<M> {
  return sayWith((key) => translated(`${game}:${key}`, messages[key]) ?? siteSentence(key));
}
