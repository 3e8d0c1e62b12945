// Serves a Worker of the benchmarks as `matchstick serve` serves the product's.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { startWorkerd } from "../../../src/cli/serve/workerd.ts";

const { port, data } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string" }, data: { type: "string" } },
}).values;
const root = fileURLToPath(new URL("../../..", import.meta.url));
const name = process.env.WORKER ?? "worker";
const script = `${root}dist/bench-${process.pid}.js`;
await build({
  entryPoints: [`${root}test/bench/support/${name}.ts`],
  outfile: script,
  bundle: true,
  format: "esm",
  conditions: ["workerd"],
  external: ["cloudflare:*", "node:*"],
  define: { METER: String(Boolean(process.env.METER)) },
});
const url = await startWorkerd({
  root,
  host: "127.0.0.1",
  port: Number(port),
  data,
  settings: process.env,
  script,
}).ready;
rmSync(script);
console.log(`ready at ${url.origin}`);
