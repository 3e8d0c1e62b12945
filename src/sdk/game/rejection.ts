// The type of a refusal, derived from a game's catalogue. A game imports it from contract.ts.
import type { GameTypes } from "./game-types.ts";
import type { Params, ParamsOf, PlainKey } from "./text.ts";

/** There is one member for each key `refusal.CODE`. It needs `params` if that sentence has placeholders. */
type RejectionIn<M, Key extends keyof M = keyof M> = Key extends `refusal.${infer Code}`
  ? Key extends PlainKey<M>
    ? { refused: Code; params?: Params }
    : { refused: Code; params: ParamsOf<M, Key> }
  : never;

/**
 * Why a command is refused. Its sentence is the game's message `refusal.CODE`. With a game's types,
 * a code without a sentence or a missing parameter is a type error.
 */
export type Rejection<T extends GameTypes = GameTypes> = string extends keyof T["messages"]
  ? { refused: string; params?: Params }
  : RejectionIn<T["messages"]>;
