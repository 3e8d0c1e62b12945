// Serves the page at an invite's address, with the tags that chat apps build a preview from and those that
// start the game's download.

import type { MatchSummary } from "../../engine/api/types.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { unwrap } from "../platform/replies.ts";
import { callMatch } from "./call-match.ts";
import type { App } from "./handler.ts";
import { addPreloads } from "./preloads.ts";
import { publicOrigin } from "./request.ts";

function tagsFor(
  summary: MatchSummary,
  game: Game,
  origin: string,
): Record<string, string | undefined> {
  const { title, tagline } = game.messages;
  const names = summary.seats.flatMap(({ name }) => name ?? []);
  const inviting = names[0] ? `${names[0]} invites you to ${title}` : `Join a match of ${title}`;
  const playing = names.length > 0 ? `${title}: ${names.slice(0, 4).join(", ")}` : title;
  return {
    "og:title": summary.status === "lobby" ? inviting : playing,
    "og:description": tagline,
    "og:image": `${origin}/assets/previews/${game.id}.jpg`,
  };
}

export function serveInvitePage(app: App, games: Game[]): void {
  app.get("/m/:id/*", async (context) => {
    const { env, req } = context;
    const page = await env.ASSETS.fetch(new URL("/", req.url));
    const origin = publicOrigin({ env, context });
    const tags: Record<string, string | undefined> = {
      "og:image": `${origin}/assets/preview.jpg`,
    };
    const rewriter = new HTMLRewriter();
    try {
      const call = { env, params: { id: req.param("id") } };
      const summary = unwrap(await callMatch(call, "once", (match) => match.summary(null)));
      const game = games.find(({ id }) => id === summary.game);
      Object.assign(tags, game && tagsFor(summary, game, origin));
      await addPreloads(rewriter, env, req.url, summary.game);
    } catch {
      // The page itself tells the visitor what is wrong.
    }
    rewriter.on("meta[property]", {
      element(meta) {
        // The rewriter escapes quotes, but not ampersands.
        const content = tags[meta.getAttribute("property") ?? ""]?.replaceAll("&", "&amp;");
        if (content) meta.setAttribute("content", content);
      },
    });
    const response = rewriter.transform(new Response(page.body, page));
    response.headers.delete("ETag");
    return response;
  });
}
