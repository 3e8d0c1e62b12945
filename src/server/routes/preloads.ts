import { own } from "../../sdk/game/json.ts";

/**
 * Returns the tags that let a match's page start loading its game before it has asked for the match.
 * scripts/preloads.ts writes the list of scripts.
 */
export async function preloadTags(env: Env, url: string, game: string): Promise<string> {
  const listed = await env.ASSETS.fetch(new URL("/assets/preloads.json", url));
  const scripts = own(await listed.json<Record<string, string[]>>(), game) ?? [];
  const links = scripts.map((path) => `<link rel="modulepreload" href="${path}">`);
  return `<meta name="game" content="${game}">${links.join("")}`;
}
