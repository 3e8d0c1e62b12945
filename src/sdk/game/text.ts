// Sentences with placeholders, and the types that check a key and its parameters against a catalogue.
import { own } from "./json.ts";

/**
 * A catalogue of sentences by key. `{name}` inserts a value. `{count|# star|# stars}` chooses the plural
 * form for a number, and `#` stands for that number. Declare a catalogue `as const`, so that the types
 * below can read its placeholders.
 */
export type Messages = Readonly<Record<string, string>>;

/** A value to insert. `{ key }` stands for another message, such as a unit's name, which gets the same parameters. */
export type Param<Key = string> = string | number | { key: Key };
export type Params = Readonly<Record<string, Param>>;

/** The names of a sentence's placeholders. Braces around a space, as in `if x: { … }`, are plain text. */
type Placeholder<Sentence> = Sentence extends `${string}{${infer Inside}}${infer Rest}`
  ? Exclude<BeforeForms<Inside>, `${string} ${string}`> | Placeholder<Rest>
  : never;
type BeforeForms<Inside> = Inside extends `${infer Name}|${string}` ? Name : Inside;

/** The parameters that the sentence `Key` needs. For a union of keys, it has those of every sentence. */
export type ParamsOf<M, Key extends keyof M> = Params & {
  readonly [Name in Placeholder<M[Key]> & string]: Param<keyof M>;
};

/** The keys of the sentences that need no parameters. */
export type PlainKey<M> = {
  [Key in keyof M]: [Placeholder<M[Key]>] extends [never] ? Key : never;
}[keyof M];

/** A language lists its plural forms in this order, and leaves out the categories that it does not have. */
const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"] as const;

/** Both parts are slow to get, and a large table asks for thousands of sentences. */
const pluralRules = new Map<string, [Intl.PluralRules, string[]]>();

function pluralRulesOf(language: string): [Intl.PluralRules, string[]] {
  const rules = new Intl.PluralRules(language);
  const { pluralCategories } = rules.resolvedOptions();
  return [rules, PLURAL_CATEGORIES.filter((category) => pluralCategories.includes(category))];
}

/** The last form also serves every later category, so French needs no form of its own for millions. */
function pluralForm(forms: string[], count: number, language: string): string | undefined {
  const [rules, categories] = pluralRules.get(language) ?? pluralRulesOf(language);
  pluralRules.set(language, [rules, categories]);
  return forms[categories.indexOf(rules.select(count))] ?? forms.at(-1);
}

/** Fills in the placeholders of a sentence in `language`. `find` looks up a `{ key }` parameter. */
export function fill(
  sentence: string,
  params: Params = {},
  language = "en",
  find?: (key: string) => string | undefined,
): string {
  return sentence.replace(
    /\{(\w+)(?:\|([^}]*))?\}/g,
    (whole: string, name: string, forms?: string): string => {
      const value = own(params, name);
      if (value === undefined) return whole;
      if (typeof value === "object") return fill(find?.(value.key) ?? value.key, params, language);
      const form = forms && pluralForm(forms.split("|"), Number(value), language);
      return form === undefined ? String(value) : form.split("#").join(String(value));
    },
  );
}

/** Returns the English sentence for a key that comes from data, or undefined if the catalogue lacks it. */
export function format(messages: Messages, key: string, params?: Params): string | undefined {
  const sentence = own(messages, key);
  return sentence && fill(sentence, params, "en", (other) => own(messages, other));
}
