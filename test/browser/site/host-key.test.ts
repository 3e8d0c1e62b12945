// Tests a site that has a host key.
import { expect, test } from "vitest";
import { button, heading, PHONE, useBrowser } from "../../support/browser.ts";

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
