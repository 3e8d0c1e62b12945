// What the server says of itself and its games. Each is fetched once per page load.
import type { GameInfo } from "../../../engine/api/types.ts";
import { gameText, type Say } from "../../../sdk/board/text/catalogue.ts";
import type { Messages } from "../../../sdk/game/text.ts";
import { loadGameTranslation, loadScriptTranslation } from "../text/language.ts";
import { ApiError, api } from "./request.ts";

/** Every game has these messages. The site reads any other message of a game through `unchecked`. */
type CommonMessages = Record<"title" | "tagline" | "goal", string>;

export interface LoadedGame {
  info: GameInfo;
  say: Say<CommonMessages>;
}

const fetched = new Map<string, Promise<unknown>>();

function once<T>(url: string): Promise<T> {
  const reply = (fetched.get(url) as Promise<T> | undefined) ?? api<T>(url);
  fetched.set(url, reply);
  reply.catch(() => fetched.delete(url));
  return reply;
}

export function listGames(): Promise<GameInfo[]> {
  return once("/api/games");
}

export async function loadGame(id: string): Promise<LoadedGame> {
  const [games, messages] = await Promise.all([
    listGames(),
    once<Messages>(`/api/games/${id}/messages`),
    loadGameTranslation(id),
  ]);
  const info = games.find((game) => game.id === id);
  if (!info) throw new ApiError(404, { code: "not_found", message: id });
  if (info.programs) await loadScriptTranslation(id);
  return { info, say: gameText(id, messages as CommonMessages) };
}

/** An address that other people's devices can open. The host's own may be localhost. */
export async function publicUrl(path: string): Promise<string> {
  return (await once<{ origin: string }>("/api/site")).origin + path;
}
