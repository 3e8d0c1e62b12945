import { own } from "./json.ts";

/** Sentences by key. `{name}` inserts a value; `{count|# star|# stars}` picks singular or plural. */
export type Messages = Readonly<Record<string, string>>;

/** A value to insert. `{ key }` stands for another message, such as a unit's name. */
export type Param = string | number | { key: string };
export type Params = Readonly<Record<string, Param>>;

/** The sentence for `key`, or undefined if the catalogue lacks it. */
export function format(messages: Messages, key: string, params: Params = {}): string | undefined {
  return own(messages, key)?.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (whole: string, name: string, one?: string, many?: string): string => {
      const value = own(params, name);
      if (value === undefined) return whole;
      if (typeof value === "object") return own(messages, value.key) ?? value.key;
      const form = value === 1 ? one : many;
      return form === undefined ? String(value) : form.split("#").join(String(value));
    },
  );
}
