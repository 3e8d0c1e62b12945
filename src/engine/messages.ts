import { servedEditorMessages } from "../programs/editor-messages.ts";
import { runtimeFor } from "../programs/runtimes.ts";
import type { Game } from "../sdk/game/contract.ts";
import type { Messages } from "../sdk/game/text.ts";

const merged = new WeakMap<Messages, Messages>();

/** Returns all English text of a game, with the text of the programs that can play it. */
export function messagesOf({ messages }: Pick<Game, "messages">): Messages {
  const all = merged.get(messages) ?? {
    ...servedEditorMessages,
    ...runtimeFor("script").messages,
    ...runtimeFor("python").messages,
    ...messages,
  };
  merged.set(messages, all);
  return all;
}

/** Every match's page downloads these. Only the board of a game with words shows the text of programs. */
export function boardMessagesOf(game: Pick<Game, "messages" | "programs">): Messages {
  return game.programs ? messagesOf(game) : game.messages;
}
