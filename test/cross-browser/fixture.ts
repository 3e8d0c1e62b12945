// Gives a test file a server, and one page in the browser that its Vitest project names.
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { noteTaps, PHONE } from "../support/browser.ts";
import { watchOfflineWorker } from "../support/offline.ts";
import { copySite, startSite } from "../support/site.ts";
import { launchFirefox } from "./firefox.ts";
import { pageOf } from "./page.ts";
import { endPrograms } from "./program.ts";
import { launchWebKit } from "./webkit.ts";

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

/** This runs in the page. It keeps the errors where they outlast a reload. */
function noteErrors() {
  const note = (...parts) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${parts.join(" ")}\n`;
  };
  window.isWatched = true;
  console.error = note;
  addEventListener("error", ({ message, error }) => note(message, error?.stack));
  addEventListener("unhandledrejection", ({ reason }) => note(reason, reason?.stack));
  addEventListener("securitypolicyviolation", ({ violatedDirective, sourceFile }) =>
    note(violatedDirective, sourceFile),
  );
}

/** This runs in the page. It takes away functions that Safari 16 lacks, so that a use of one fails. */
function removeNewerFunctions() {
  const newer = [
    [window, "requestIdleCallback cancelIdleCallback OffscreenCanvas scheduler"],
    [window, "CompressionStream DecompressionStream"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Array, "fromAsync"],
    [Promise, "withResolvers try"],
    [RegExp, "escape"],
    [URL, "canParse parse"],
    [AbortSignal, "any"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "toBase64 toHex"],
    [String.prototype, "isWellFormed toWellFormed"],
    [Set.prototype, "union intersection difference isSubsetOf isSupersetOf isDisjointFrom"],
    [Iterator.prototype, "map filter flatMap find some every reduce forEach take drop toArray"],
    [URLSearchParams.prototype, "size"],
    [Response, "json"],
    [Response.prototype, "bytes"],
    [Navigator.prototype, "userActivation vibrate"],
    [Document.prototype, "startViewTransition"],
    [Element.prototype, "checkVisibility"],
    [HTMLElement.prototype, "showPopover hidePopover togglePopover"],
    [CanvasRenderingContext2D.prototype, "reset filter letterSpacing"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) delete owner[name];
}

/** WebKit's driver can neither read the console nor run a script before a page's own. */
function addToFirstScript(site, scripts) {
  const added = scripts.map((script) => `(${script})();`).join("");
  // A match's page loads a copy with a hash in its name.
  for (const file of globSync(join(site, "public/assets/**/*main.js")))
    writeFileSync(file, added + readFileSync(file));
}

/** An uncaught error, a logged one or a CSP violation fails its test. */
export function usePage() {
  const name = inject("browser");
  const [copy, home] = [copySite(), mkdtempSync(join(tmpdir(), `matchstick-${name}-`))];
  const fixture = { site: null, page: null };
  let driver;
  beforeAll(async () => {
    addToFirstScript(copy, [noteErrors, removeNewerFunctions, noteTaps, watchOfflineWorker]);
    fixture.site = await startSite({ args: ["--site", copy] });
    driver = await LAUNCHERS[name](home, PHONE.viewport);
    fixture.page = pageOf(driver, name, fixture.site.url);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await fixture.page.shot(`failed-${task.name.slice(0, 20)}`);
    const errors = await fixture.page.evaluate(() => {
      const { errors = "" } = sessionStorage;
      sessionStorage.errors = "";
      return errors;
    });
    expect(errors).toBe("");
  });
  afterAll(async () => {
    try {
      await driver?.close();
    } finally {
      await Promise.all([endPrograms(), fixture.site?.stop()]);
      for (const folder of [copy, home]) rmSync(folder, { recursive: true, maxRetries: 5 });
    }
  });
  return fixture;
}
