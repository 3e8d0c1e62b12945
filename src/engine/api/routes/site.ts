// The routes that describe the site and its games. None of them calls a Durable Object.
import { z } from "zod";
import type { RouteTable } from "../route.ts";

const jsonObject = z.record(z.string(), z.unknown());

const gameInfo = z.object({
  id: z.string(),
  title: z.string(),
  tagline: z.string(),
  realTime: z.boolean(),
  seats: z.object({ min: z.int(), max: z.int() }),
  teams: z.boolean(),
  daily: z.boolean().describe("Whether the game takes turns at being the daily challenge"),
  programs: z.boolean().describe("Whether the game has words, and so a script language"),
  languages: z.array(z.string()).describe("The languages of the programs that can play it"),
  factions: z.array(z.string()).describe("What a player may choose to play as when joining"),
  bots: z.array(z.string()).describe("The bots' difficulties, weakest first"),
  botsSeeingAll: z.array(z.string()).describe("The difficulties that see through fog"),
  options: z.unknown().describe("JSON Schema"),
  paces: z.record(z.string(), z.object({ options: z.unknown(), length: z.number() })),
});

export const SITE_ROUTES = {
  "GET /api/games": { summary: "The games", reply: z.array(gameInfo) },
  "GET /api/games/{game}/commands": {
    summary: "A game's commands, as JSON Schema",
    reply: jsonObject,
  },
  "GET /api/games/{game}/view": { summary: "A game's view, as JSON Schema", reply: jsonObject },
  "GET /api/games/{game}/events": {
    summary: "One of a game's events, as JSON Schema",
    reply: jsonObject,
  },
  "GET /api/games/{game}/messages": {
    summary: "A game's text, by key",
    reply: z.record(z.string(), z.string()),
  },
  "GET /api/site": {
    summary: "The address to put in links, and whether creating needs the host key",
    reply: z.object({ origin: z.string(), needsHostKey: z.boolean() }),
  },
  "GET /api/health": { summary: "Whether the Worker runs", reply: z.object({ ok: z.boolean() }) },
  "GET /api/openapi.json": { summary: "This document", reply: jsonObject },
  "GET /api/check/socket": { summary: "WebSocket that answers one ping", status: 101 },
  "GET /api/check/stream": { summary: "One server-sent event at once, and the end after 6 s" },
} satisfies RouteTable;
