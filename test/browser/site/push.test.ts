// Tests an alert from end to end: from the page's button, through real workerd and a mock push service, to
// a notification.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Response } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { startWorkerd } from "../../../src/cli/serve/workerd.ts";
import { button, heading, launchBrowser } from "../../support/browser.ts";
import { client } from "../../support/client.ts";
import { pushDevice, pushServices } from "../../support/workerd/push.ts";

const LONG_TIMEOUT = { timeout: 30_000 };

async function outbound(request) {
  const init = { body: await request.arrayBuffer(), headers: Object.fromEntries(request.headers) };
  return new Response(null, { status: (await pushServices(request.url, init)).status });
}

/** Runs in the page. The browser gives out the next subscription after one was dropped. */
function mockPushManager(subscriptions) {
  PushManager.prototype.subscribe = async () => {
    const index = Number(localStorage.subscription ?? 0);
    const unsubscribe = async () => localStorage.setItem("subscription", index + 1);
    return { ...subscriptions[index], toJSON: () => subscriptions[index], unsubscribe };
  };
}

test("a turn becomes a notification, and a subscription that died is renewed", async () => {
  const data = mkdtempSync(join(tmpdir(), "matchstick-"));
  const workerd = startWorkerd({
    root: process.cwd(),
    host: "127.0.0.1",
    port: 0,
    data,
    settings: {},
    outbound,
  });
  const [{ origin }, browser, first, second] = await Promise.all([
    workerd.ready,
    launchBrowser(),
    pushDevice(),
    pushDevice(),
  ]);
  onTestFinished(async () => {
    await Promise.all([browser.close(), workerd.dispose()]);
    rmSync(data, { recursive: true });
  });
  const match = await client((path, init) => fetch(origin + path, init)).createMatch("realms", [
    "human",
    "human",
  ]);
  const [rival, me] = match.players;
  const context = await browser.newContext({
    baseURL: origin,
    locale: "en-GB",
    permissions: ["notifications"],
  });
  await context.addInitScript(mockPushManager, [first.subscription, second.subscription]);
  const page = await context.newPage();
  const followed = page.waitForResponse(/follow$/);
  await page.goto(`/m/${match.id}#seat=${me.token}`);
  await followed;
  await page.goto("/me");
  await button(page, "Alert me when it is my turn").click();
  await button(page, "Turn alerts off").waitFor();

  // A round is played until an alert comes, since the server may still take the closed page for open.
  const alerted = (device) =>
    expect
      .poll(
        async () => {
          if (device.received.length > 0) return true;
          if ((await me.read()).awaiting[0] === 1) await me.send({ type: "endTurn" });
          await rival.send({ type: "endTurn" });
        },
        { ...LONG_TIMEOUT, interval: 3000 },
      )
      .toBe(true);
  first.answer = () => 410;
  await alerted(first);
  await expect
    .poll(async () => {
      await page.evaluate(() => localStorage.removeItem("matchstick:alertsCheckedAt"));
      await Promise.all([page.waitForResponse(/subscribe$/), page.goto("/")]);
      await page.waitForFunction(() => localStorage["matchstick:alertsCheckedAt"]);
      return page.evaluate(() => localStorage["matchstick:alertsTo"]);
    }, LONG_TIMEOUT)
    .toContain(second.subscription.endpoint);
  await alerted(second);

  await heading(page, "Matchstick");
  const tools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    tools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [one] }) => one && resolve(one),
    ),
  );
  await tools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  await tools.send("ServiceWorker.deliverPushMessage", {
    origin,
    registrationId,
    data: JSON.stringify(second.received[0]),
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(
        ({ title, body, data }) => [title, body, data],
      ),
    );
  await expect
    .poll(shown, LONG_TIMEOUT)
    .toEqual([["Realms", "It is your turn.", `/m/${match.id}`]]);
});
