// Serves the pages whose links people paste into chats, with the tags that chat apps build a preview from. A match's
// page also gets the tags that start its game's download.

import type { Context } from "hono";
import type { MatchSummary } from "../../engine/api/types.ts";
import { gameNamed } from "../../engine/lookup.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { today } from "../daily/today.ts";
import { unwrap } from "../platform/replies.ts";
import { callMatch } from "./call-match.ts";
import type { App } from "./handler.ts";
import { addPreloads } from "./preloads.ts";
import { publicOrigin } from "./request.ts";

interface Preview {
  title: string;
  description?: string;
  /** The picture's path under /assets. */
  picture: string;
}

/** The invite is in the link's fragment, which a chat app does not send, so this must not name the club. */
const CLUB_PREVIEW: Preview = {
  title: "You are invited to a club",
  description: "Play each other, keep score, and see who is best. No account, nothing to install.",
  picture: "preview-club.jpg",
};

function matchPreview(summary: MatchSummary, game: Game): Preview {
  const { title = game.id, tagline } = game.messages;
  const names = summary.seats.flatMap(({ name }) => name ?? []);
  const inviting = names[0] ? `${names[0]} invites you to ${title}` : `Join a match of ${title}`;
  const playing = names.length > 0 ? `${title}: ${names.slice(0, 4).join(", ")}` : title;
  return {
    title: summary.status === "lobby" ? inviting : playing,
    description: tagline,
    picture: `previews/${game.id}.jpg`,
  };
}

/** Chat apps keep a preview for longer than a day, so its words do not name today's game. */
function dailyPreview(games: Game[]): Preview {
  return {
    title: "Matchstick’s daily challenge",
    description:
      "Everyone gets the same map today. You have one try, and it takes about five minutes.",
    picture: `previews/${today(games).game}.jpg`,
  };
}

/** If `prepare` fails, the page has the site's own preview. */
async function servePage(
  context: Context<{ Bindings: Env }>,
  prepare: (rewriter: HTMLRewriter) => Promise<Preview>,
): Promise<Response> {
  const { env, req } = context;
  const page = await env.ASSETS.fetch(new URL("/", req.url));
  const rewriter = new HTMLRewriter();
  // The page itself tells the visitor what is wrong.
  const preview = await prepare(rewriter).catch(() => null);
  const tags: Record<string, string | undefined> = {
    "og:title": preview?.title,
    "og:description": preview?.description,
    "og:image": `${publicOrigin({ env, context })}/assets/${preview?.picture ?? "preview.jpg"}`,
  };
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
}

export function serveSharedPages(app: App, games: Game[]): void {
  app.get("/club/:id/*", (context) => servePage(context, async () => CLUB_PREVIEW));
  app.get("/daily", (context) => servePage(context, async () => dailyPreview(games)));
  app.get("/m/:id/*", (context) =>
    servePage(context, async (rewriter) => {
      const { env, req } = context;
      const call = { env, params: { id: req.param("id") } };
      const summary = unwrap(await callMatch(call, "once", (match) => match.summary(null)));
      await addPreloads(rewriter, env, req.url, summary.game);
      return matchPreview(summary, gameNamed(games, summary.game));
    }),
  );
}
