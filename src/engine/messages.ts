import { servedEditorMessages } from "../programs/editor-messages.ts";
import { runtimeFor } from "../programs/runtimes.ts";
import type { Game } from "../sdk/game/contract.ts";
import type { Messages } from "../sdk/game/text.ts";

const merged = new WeakMap<Messages, Messages>();

/** Returns all English text of a game. A game with programs also gets the text that all such games share. */
export function messagesOf({ messages, programs }: Pick<Game, "messages" | "programs">): Messages {
  if (!programs) return messages;
  const all = merged.get(messages) ?? {
    ...servedEditorMessages,
    ...runtimeFor().messages,
    ...messages,
  };
  merged.set(messages, all);
  return all;
}
