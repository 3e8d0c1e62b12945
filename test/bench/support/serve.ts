// Serves a Worker of the benchmarks as `matchstick serve` serves the product's.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startWorkerd } from "../../../src/cli/serve/workerd.ts";
import { bundleWorker } from "../../support/bundle.ts";

const { port, data } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string" }, data: { type: "string" } },
}).values;
const root = fileURLToPath(new URL("../../..", import.meta.url));
const name = process.env.WORKER ?? "worker";
const script = `${root}dist/bench-${process.pid}.js`;
await bundleWorker(`${root}test/bench/support/${name}.ts`, script, {
  METER: String(Boolean(process.env.METER)),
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
