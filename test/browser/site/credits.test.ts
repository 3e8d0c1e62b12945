import { test } from "vitest";
import { PHONE, useBrowser } from "../../support/browser.ts";

const fixture = useBrowser();

test("the credits say where each game comes from, in the page's language", async () => {
  const page = await fixture.device(PHONE, { locale: "de" });
  await page.goto("/credits");
  for (const text of [/^Realms folgt/, /^Beast Arena folgt/]) await page.getByText(text).waitFor();
});
