import { randomUUID } from "node:crypto";
import { cpSync, existsSync, rmSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { renderUnicodeCompact } from "uqr";
import { PACKAGE } from "../../build/site.ts";
import { wholeNumber } from "../arguments.ts";
import { dataOption } from "./data-folder.ts";
import { lockFolder } from "./lock.ts";
import { endOrphanedServer, watchForWorkerd } from "./orphan.ts";
import { startWorkerd } from "./workerd.ts";

interface ServeFlags {
  port: number;
  data: string;
  lan?: boolean;
  site: string;
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("run the whole product on this computer")
    .option("--port <number>", "the port to listen on", wholeNumber(0, 65_535), 8787)
    .addOption(dataOption())
    .option("--lan", "let other devices on this network connect")
    .addOption(
      new Option("--site <folder>", "a project's built site").default(PACKAGE, "Matchstick's own"),
    )
    .action(serve);
}

function lanAddress(): string {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const outward = addresses.filter(({ family, internal }) => family === "IPv4" && !internal);
  // Home and school networks are preferred to the 172.x bridges that container tools add.
  const found = outward.find(({ address }) => !address.startsWith("172.")) ?? outward[0];
  if (!found) throw new Error("This computer is on no network, so --lan has no address to offer.");
  return found.address;
}

/** The server reads a copy of the client, so a build meanwhile changes nothing for the pages that it serves. */
function copyClient(site: string, data: string): string {
  const copy = resolve(data, ".matchstick-client");
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(site, "public"), copy, { recursive: true });
  return copy;
}

async function serve({ port, data, lan, site }: ServeFlags): Promise<void> {
  if (!existsSync(join(site, "dist", "worker.js")))
    throw new Error(`${site} holds no site. "matchstick build" makes one.`);
  if (lan && port === 0) throw new Error("--lan needs a fixed --port, since links carry it.");
  const lanOrigin = lan ? `http://${lanAddress()}:${port}` : undefined;
  await lockFolder(resolve(data), "Stop it, or choose another folder with --data.");
  await endOrphanedServer(resolve(data));
  const instance = randomUUID();
  const recordServer = watchForWorkerd(resolve(data), instance);
  const workerd = startWorkerd({
    root: resolve(site),
    assets: copyClient(site, data),
    host: lan ? "0.0.0.0" : "127.0.0.1",
    port,
    data: resolve(data),
    settings: { PUBLIC_ORIGIN: lanOrigin, ...process.env, INSTANCE: instance },
  });
  const url = await workerd.ready.catch((error: unknown) => {
    if (!/address already in use/i.test(String(error))) throw error;
    throw new Error(`Port ${port} is in use. Stop what uses it, or choose another with --port.`);
  });
  recordServer(Number(url.port));
  console.log(`Matchstick is ready at ${lanOrigin ?? url.origin}`);
  console.log(`Matches are stored in ${resolve(data)}`);
  console.log(
    lanOrigin ? renderUnicodeCompact(lanOrigin) : "To let phones on this network join, add --lan.",
  );
}
