import { build } from "esbuild";
import { interpretersBeside } from "../../src/build/plugins/interpreters.ts";

/** `outfile` must lie in `dist`, beside the interpreters. */
export async function bundleWorker(worker, outfile, define = {}) {
  await build({
    entryPoints: [worker],
    outfile,
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
    external: ["cloudflare:*", "node:*"],
    plugins: [interpretersBeside],
    define,
  });
}

/** Builds a test's own Worker, and returns the options with which `startSite` serves it. */
export async function siteOn(worker, outfile, define = {}) {
  await bundleWorker(worker, outfile, define);
  return { cli: "test/support/serve.ts", env: { WORKER_BUNDLE: outfile } };
}
