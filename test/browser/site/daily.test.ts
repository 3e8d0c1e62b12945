import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  following,
  heading,
  PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { createClub } from "../../support/club.ts";
import { expectTidy } from "../../support/look.ts";

const DAY = 86_400_000;
const fixture = useBrowser();

async function check(page, name) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await shot(page, `daily-${name}-${colorScheme}`);
  }
  await expectAccessible(page);
  await expectTidy(page);
}

test("a player has one try, gets a line to paste and a streak, and their club sees the score", async () => {
  const { site } = fixture;
  // The whole test has to fall on one day.
  const left = (await site.ok("/api/daily")).endsAt - Date.now();
  if (left < 90_000) await new Promise((resolve) => setTimeout(resolve, left + 100));
  const { date } = await site.ok("/api/daily");
  const page = await fixture.device(PHONE);
  await page.goto("/");
  const link = page.getByRole("link", { name: /^Daily challenge/ });
  await link.waitFor();
  await check(page, "home");
  await link.tap();
  await heading(page, "Start a streak");
  await check(page, "page");
  await Promise.all([following(page), button(page, "Play today’s challenge").tap()]);
  await heading(page, "Your turn");
  await button(page, /^(End turn|Fire)/)
    .first()
    .waitFor();
  expect(await button(page, "Hint").count()).toBe(0);
  const address = page.url();

  const spectator = await fixture.device();
  await spectator.goto(address);
  await spectator.getByText("can be watched once the day has ended").waitFor();

  const last = new Date(Date.parse(date) - DAY).toISOString().slice(0, 10);
  await page.evaluate(
    (streak) => localStorage.setItem("matchstick:daily:streak", JSON.stringify(streak)),
    { last, length: 2, longest: 5 },
  );
  await button(page, "Menu").tap();
  await button(page, "Resign").tap();
  await button(page.getByRole("dialog", { name: "Resign" }), "Resign").tap();
  const line = page.getByLabel("Your result, to paste into a chat");
  await expect
    .poll(() => line.inputValue(), { timeout: 30_000 })
    .toMatch(
      new RegExp(`^Matchstick daily ${date} · \\w+ · .*\\d.* · 3 days in a row http\\S+/daily$`),
    );
  expect(await page.getByRole("link", { name: "Replay" }).count()).toBe(0);
  await check(page, "result");

  const club = await createClub(site, ["Ben"]);
  await page.goto(`/club/${club.id}#invite=${club.invite}`);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Join the club").tap();
  await page.getByRole("region", { name: "Daily challenge" }).getByText("Ada").waitFor();
  await check(page, "club");

  const phone = await fixture.device();
  await phone.context().addCookies(await page.context().cookies());
  await phone.goto("/daily");
  await heading(phone, "3 days in a row");
  expect(await button(phone, /challenge|try/).count()).toBe(0);
  await check(phone, "done");
});
