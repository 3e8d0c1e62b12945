import { own } from "../../sdk/game/json.ts";

/** build/preloads.ts writes this list of paths. */
export interface Preloads {
  /** These two are copies of the shell's files, which a second visit takes from the cache without a request. */
  script: string;
  styles: string;
  /** These are the scripts of the shell and the board, by game. */
  boards: Record<string, string[]>;
}

/** Lets a match's page start loading its game before it has asked for the match. */
export async function addPreloads(
  rewriter: HTMLRewriter,
  env: Env,
  url: string,
  game: string,
): Promise<void> {
  const listed = await env.ASSETS.fetch(new URL("/assets/preloads.json", url));
  const { script, styles, boards } = await listed.json<Preloads>();
  const links = (own(boards, game) ?? []).map(
    (path) => `<link rel="modulepreload" href="${path}">`,
  );
  const tags = `<meta name="game" content="${game}">${links.join("")}`;
  rewriter
    .on("script[src]", { element: (tag) => void tag.setAttribute("src", script) })
    .on("link[rel=stylesheet]", { element: (tag) => void tag.setAttribute("href", styles) })
    .on("head", { element: (head) => void head.append(tags, { html: true }) });
}
