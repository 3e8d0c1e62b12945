// Tests a site that has a host key.
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  heading,
  PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";

const fixture = useBrowser({ env: { HOST_KEY: "sesame" } });

test("a visitor's profiles stay on the device, and one is stored once it has a seat", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/me");
  await page.getByLabel("Your name").fill("First");
  await button(page, "Save").click();
  await page.getByText("Saved.").waitFor();
  await page.getByLabel("New profile's name").fill("Second");
  await button(page, "Add").click();
  await button(page, /^Second Playing now/).waitFor();
  await button(page, "First").click();
  await button(page, /^First Playing now/).waitFor();
  const [token] = JSON.parse(await page.evaluate(() => localStorage["matchstick:profiles"]));
  const stored = async () => (await fixture.site.ok("/api/profile", { token })).entries.name;
  expect(await stored()).toBeUndefined();

  const body = { game: "realms", seats: [{ kind: "human" }] };
  const { id } = await fixture.site.ok("/api/matches", {
    body,
    headers: { "X-Host-Key": "sesame" },
  });
  await page.goto(`/m/${id}`);
  await button(page, "Join").click();
  await heading(page, "Your turn");
  await expect.poll(stored, { timeout: 30_000 }).toBe("First");
});

test("the status page opens with the key, and says which lessons fit and what went wrong", async () => {
  const page = await fixture.device(PHONE, {
    timezoneId: "Europe/Berlin",
    serviceWorkers: "block",
  });
  await page.goto("/status");
  await page.getByLabel("Host key").fill("barley");
  await button(page, "Open").click();
  await page.getByText("That is not this site's host key.").waitFor();
  await page.getByLabel("Host key").fill("sesame");
  await button(page, "Open").click();
  await heading(page, "No quota applies here");

  // A local server has no quota, so these are the replies of a site on Cloudflare.
  const real = await fixture.site.ok("/api/status", { headers: { "X-Host-Key": "sesame" } });
  const at = Date.parse("2027-01-04T09:15Z");
  const faults = [{ where: "tick", detail: "<b>Oh</b>", count: 3, firstAt: at, lastAt: at }];
  const used = { ...real.used, rows: 62_000 };
  const resetsAt = Date.parse("2027-01-05T00:00Z");
  let answer = { json: { ...real, quotasApply: true, used, resetsAt, faults } };
  await page.route("**/api/status", (route) => route.fulfill(answer));
  await page.goto("/me");
  await page.getByRole("link", { name: "Today's quota and recent faults" }).click();
  await heading(page, "Only some lessons still fit today");
  expect(await page.locator(".seats .chip").allTextContents()).toEqual(["3", "1", "0"]);
  expect(await page.getByLabel("Rows written").evaluate(({ position }) => position)).toBe(0.62);
  await page.getByText(/start again on Tuesday,? 0?1:00/).waitFor();
  await page.getByText(/10:15 · 3 times/).click();
  await page.getByText("<b>Oh</b>").waitFor();
  await expectAccessible(page);
  await shot(page, "status");

  answer = { status: 429, body: "Cloudflare's own page" };
  await page.reload();
  await heading(page, "Today's quota is used up");
  answer = { status: 403, json: { error: { code: "no_host_key", message: "" } } };
  await page.reload();
  await heading(page, "This site has no host key");
});
