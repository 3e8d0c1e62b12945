// Stands in for `matchstick serve`: a test's Worker, and a second port on which to ask for evictions and kills.
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startWorkerd } from "../../src/cli/serve/workerd.ts";

const { port, data } = parseArgs({
  options: { port: { type: "string" }, data: { type: "string" } },
  allowPositionals: true,
}).values;
// Miniflare does not hand out workerd's process, which is the only one that it starts.
let runtime;
subscribe("child_process", (started) => {
  runtime = started.process;
});

const root = process.cwd();
const script = join(root, process.env.WORKER_BUNDLE);
const workerd = startWorkerd({
  root,
  host: "127.0.0.1",
  port: Number(port),
  data,
  settings: {},
  script,
});

/** Miniflare starts a new workerd on the same port when the old one dies. */
async function killWorkerd() {
  const exited = once(runtime, "exit");
  runtime.kill("SIGKILL");
  await exited;
  await setImmediate();
  await workerd.ready;
}

const evict = (name) =>
  workerd.unsafeEvictDurableObject("matchstick", "Match", { name, webSockets: "hibernate" });

const controls = createServer(({ url }, response) => {
  (url === "/kill" ? killWorkerd() : evict(url.replace("/evict/", ""))).then(
    () => response.end(),
    (error) => response.writeHead(409).end(String(error)),
  );
});
await once(controls.listen(0, "127.0.0.1"), "listening");
writeFileSync(join(data, "controls"), `http://127.0.0.1:${controls.address().port}`);
console.log(`Matchstick is ready at ${(await workerd.ready).origin}`);
