import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

// Limits are generous: no test asserts a speed, and a busy machine must not fail one.
const patient = { testTimeout: 180_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The server logs each match and each fault that a test provokes.
    silent: "passed-only",
    // Many tests mostly wait for ticks, so even two cores run two at a time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        test: {
          ...patient,
          name: "rules",
          include: ["test/{engine,games,programs,client,fuzz}/**/*.test.ts"],
          isolate: false,
        },
      },
      {
        plugins: [
          cloudflareTest({
            main: "test/support/workerd/worker.ts",
            wrangler: { configPath: "wrangler.toml" },
          }),
        ],
        test: {
          ...patient,
          name: "workerd",
          include: ["test/server/**/*.test.ts"],
          // Unbundled, its hundreds of small modules would be loaded into workerd for each test file.
          deps: { optimizer: { ssr: { enabled: true, include: ["openskill"] } } },
        },
      },
      { test: { ...patient, name: "process", include: ["test/{cli,soak,release}/**/*.test.ts"] } },
      { test: { ...patient, name: "install", include: ["test/install/**/*.test.ts"] } },
      {
        test: {
          ...patient,
          name: "browser",
          // A poll otherwise gives up after a second, which a page on a busy machine can exceed.
          expect: { poll: { timeout: 30_000 } },
          include: ["test/browser/**/*.test.ts", "test/guide/*.test.ts"],
        },
      },
      ...["firefox", "webkit"].map((browser) => ({
        test: {
          ...patient,
          name: browser,
          include: ["test/cross-browser/*.test.ts"],
          provide: { browser },
        },
      })),
    ],
  },
});
