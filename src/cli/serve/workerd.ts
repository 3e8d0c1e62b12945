import { existsSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare, type Request, Response } from "miniflare";
import { CODE_LANGUAGES } from "../../sdk/game/programs.ts";
import { objectsFolder } from "./data-folder.ts";

const SETTINGS = ["HOST_KEY", "PUBLIC_ORIGIN", "COMMAND_BURST", "COMMANDS_PER_SECOND", "INSTANCE"];

export interface Site {
  /** The site's folder, with dist/ and public/. */
  root: string;
  /** The client's files, if not those in public/. */
  assets?: string;
  host: string;
  port: number;
  data: string;
  settings: Record<string, string | undefined>;
  /** The Worker's bundle, if not dist/worker.js. */
  script?: string;
  /** Takes the Worker's requests to other sites, in place of the network. */
  outbound?(request: Request): Promise<Response>;
}

const STORED_CLASSES = ["Match", "Classroom", "Club", "Daily", "Player"];

/** Answers whether the object whose id is the request's path has a file. */
function storedIn(data: string): (request: Request) => Response {
  return ({ url }) => {
    const file = `${new URL(url).pathname.slice(1)}.sqlite`;
    const exists = STORED_CLASSES.some((name) =>
      existsSync(join(objectsFolder(data), `matchstick-${name}`, file)),
    );
    return new Response(null, { status: exists ? 204 : 404 });
  };
}

/** Starts local workerd with the bindings of wrangler.toml. Unlike `wrangler dev`, it has no route that shows stored data. */
export function startWorkerd({
  root,
  assets = join(root, "public"),
  host,
  port,
  data,
  settings,
  script,
  outbound,
}: Site): Miniflare {
  const bindings = SETTINGS.flatMap((name) => (settings[name] ? [[name, settings[name]]] : []));
  return new Miniflare(
    convertV4MiniflareOptions({
      host,
      port,
      cf: false,
      resourcePersistencePath: data,
      name: "matchstick",
      modulesRoot: root,
      modules: [
        { type: "ESModule", path: script ?? join(root, "dist", "worker.js") },
        ...CODE_LANGUAGES.map((language) => ({
          type: "CompiledWasm" as const,
          path: join(root, "dist", "interpreters", `${language}.wasm`),
        })),
      ],
      compatibilityDate: "2026-12-01",
      compatibilityFlags: ["nodejs_compat"],
      bindings: Object.fromEntries(bindings),
      serviceBindings: { LOCAL_FILES: storedIn(data) },
      outboundService: outbound,
      durableObjects: {
        MATCH: { className: "Match", useSQLite: true },
        CLASSROOM: { className: "Classroom", useSQLite: true },
        CLUB: { className: "Club", useSQLite: true },
        DAILY: { className: "Daily", useSQLite: true },
        PLAYER: { className: "Player", useSQLite: true },
        STATUS: { className: "Status", useSQLite: true },
        VAPID: { className: "Vapid", useSQLite: true },
      },
      ratelimits: {
        CREATIONS: { namespace_id: "1", simple: { limit: 600, period: 60 } },
        GUESSES: { namespace_id: "2", simple: { limit: 2000, period: 60 } },
      },
      assets: {
        directory: assets,
        binding: "ASSETS",
        run_worker_first: ["/api/*", "/club/*", "/daily", "/m/*", "!/m/offline-*"],
        routerConfig: { has_user_worker: true },
      },
    }),
  );
}
