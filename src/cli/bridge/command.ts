import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Command } from "commander";
import type { ErrorBody, MatchReply } from "../../engine/api/types.ts";
import { beasts } from "../../games/beasts/index.ts";
import { wholeNumber } from "../arguments.ts";
import { Relay, type Target } from "./relay.ts";

/** This is twice a full arena, and well below a match's limit on sockets. */
const MOST_CLIENTS = 104;

export function addBridge(program: Command): void {
  program
    .command("bridge")
    .description("let Beast Arena clients of the original TCP protocol join a match")
    .argument("<invite-url>", "the match's link; a seat's link, with #seat=, plays that seat")
    .option("--port <number>", "the port to listen on", wholeNumber(0, 65_535), 10_008)
    .option(
      "--host <address>",
      "the address to listen on; 0.0.0.0 lets the network in",
      "127.0.0.1",
    )
    .action(run);
}

/** Checks that the link leads to a match that a client could play. */
async function targetOf(link: string): Promise<Target> {
  const invite = URL.parse(link.trim());
  const id = /^\/m\/([0-9a-f]{32})\b/.exec(invite?.pathname ?? "")?.[1];
  if (!invite || !id) throw new Error("That is no invite link. One looks like https://SITE/m/ID.");
  const token = new URLSearchParams(invite.hash.slice(1)).get("seat");
  const url = `${invite.origin}/api/matches/${id}`;
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const match = (await fetch(url, { headers })
    .then((response) => response.json())
    .catch(() => {
      throw new Error(`No Matchstick site answers at ${invite.origin}.`);
    })) as MatchReply | { error: ErrorBody };
  if ("error" in match) throw new Error(match.error.message);
  if (match.game !== beasts.id)
    throw new Error(`That is a match of ${match.game}, not of Beast Arena.`);
  if (match.status === "over") throw new Error("That match is over.");
  return { url: `${url.replace(/^http/, "ws")}/wire`, token, log: console.log };
}

async function run(link: string, flags: { port: number; host: string }): Promise<void> {
  const target = await targetOf(link);
  const server = createServer({ noDelay: true, keepAlive: true }, (client) =>
    new Relay(client, target).run(),
  );
  server.maxConnections = MOST_CLIENTS;
  server.listen(flags.port, flags.host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(
      `Port ${flags.port} is in use. Stop the other bridge, or choose another with --port.`,
    );
  });
  const { address, port } = server.address() as AddressInfo;
  console.log(`Bridge ready at ${address}:${port}. Ctrl+C stops it.`);
}
