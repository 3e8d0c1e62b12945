import type { ChatLine } from "../../api/types.ts";
import { LIMITS } from "../../limits.ts";
import { problem } from "../../problems.ts";
import type { Match, Step } from "../state.ts";

/** Returns null for a repeat of a line that is still kept. */
export function addChatLine({ state }: Match, line: ChatLine): Step | null {
  if (!state.chat) throw problem("chat_off");
  const lines = Object.entries(state.chat);
  if (lines.some(([, { id, seat }]) => id === line.id && seat === line.seat)) return null;
  const number = Number(lines.at(-1)?.[0] ?? 0) + 1;
  const chat = { ...Object.fromEntries(lines.slice(1 - LIMITS.chatLines)), [number]: line };
  return { input: { type: "chat" }, state: { ...state, chat } };
}

export function switchChat({ state }: Match, on: boolean): Step | null {
  if (on === (state.chat !== null)) return null;
  const chat = on ? (state.hiddenChat ?? {}) : null;
  return { input: { type: "switchChat" }, state: { ...state, chat, hiddenChat: state.chat } };
}
