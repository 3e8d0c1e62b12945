// Loads what the server says about itself and its games. Each reply is fetched once per page load.
import type { GameInfo } from "../../../engine/api/types.ts";
import { gameText, type Say } from "../../../sdk/board/text/catalogue.ts";

import { language, loadGameTranslation } from "../text/language.ts";
import { ApiError } from "./api-error.ts";
import { api } from "./request.ts";

/** Every game has these messages. The site reads any other message of a game through `unchecked`. */
type CommonMessages = Record<"title" | "tagline" | "goal", string>;

export interface LoadedGame {
  info: GameInfo;
  say: Say<CommonMessages>;
}

/** Wraps a request so that it is sent once for each key. A request that failed is sent again next time. */
function cached<T>(load: (key: string) => Promise<T>): (key?: string) => Promise<T> {
  const replies = new Map<string, Promise<T>>();
  return (key = "") => {
    const reply = replies.get(key) ?? load(key);
    replies.set(key, reply);
    reply.catch(() => replies.delete(key));
    return reply;
  };
}

export const listGames: () => Promise<GameInfo[]> = cached(() => api("GET /api/games"));
const loadMessages = cached((game) => api("GET /api/games/{game}/messages", { params: { game } }));
const loadSite = cached(() => api("GET /api/site"));

export async function loadGame(id: string): Promise<LoadedGame> {
  const [games, messages] = await Promise.all([
    listGames(),
    loadMessages(id),
    loadGameTranslation(id),
  ]);
  const info = games.find((game) => game.id === id);
  if (!info) throw new ApiError(404, { code: "not_found", message: id });
  if (info.programs && language !== "en")
    await (await import("../text/program-translations.ts")).loadProgramTranslations(id);
  return {
    info,
    say: gameText(id, { title: info.title, tagline: info.tagline, goal: "", ...messages }),
  };
}

/** Returns a URL that other people's devices can open. The page's own origin may be localhost. */
export async function publicUrl(path: string): Promise<string> {
  return (await loadSite()).origin + path;
}
