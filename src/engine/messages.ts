import { scriptMessages } from "../programs/script/text/en.ts";
import type { Game } from "../sdk/game/contract.ts";
import type { Messages } from "../sdk/game/text.ts";

const merged = new WeakMap<Messages, Messages>();

/** All English text of a game. If the game has programs, that includes the script language's text. */
export function messagesOf({ messages, programs }: Pick<Game, "messages" | "programs">): Messages {
  if (!programs) return messages;
  const all = merged.get(messages) ?? { ...scriptMessages, ...messages };
  merged.set(messages, all);
  return all;
}
