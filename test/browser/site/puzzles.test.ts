import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  heading,
  LAPTOP,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { codeOf } from "../../support/editor.ts";
import { expectTidy } from "../../support/look.ts";

const fixture = useBrowser();
const programOf = (page) => page.getByRole("region", { name: "Your program" });

async function checkScreen(page, name) {
  await shot(page, name);
  await expectAccessible(page);
  await expectTidy(page);
}

test("a puzzle is solved with taps on a phone, and the map keeps its stars", async () => {
  const page = await fixture.device();
  await page.goto("/");
  await page.getByRole("link", { name: "Learn to program" }).tap();
  await page.getByRole("link", { name: "Start with the first puzzle" }).tap();
  const program = programOf(page);
  const offered = program.locator(".blocklyFlyout .blocklyBlockCanvas > .blocklyBlock");
  await offered.filter({ hasText: "13" }).tap();
  expect(await offered.count()).toBe(4);
  await offered.filter({ hasText: "17" }).tap();
  await button(page, "Run").tap();
  await page.getByText("Your beast ran into a wall.").waitFor();
  expect(await program.locator(".is-faulty").textContent()).toMatch(/^\D*17/);
  await button(page, "Hint").tap();
  expect(await page.getByRole("img", { name: "Hint" }).count()).toBe(1);
  // Blockly's own roles for an open toolbox fail a rule of axe, so the next test checks this screen with text.
  await shot(page, "puzzle-blocks");
  await expectTidy(page);

  await program.locator(".is-faulty .cell").tap();
  await page.locator(".blocklyMenuItem", { hasText: "13" }).tap();
  await offered.filter({ hasText: "11" }).tap();
  await button(page, "Remove a block").tap();
  await expect.poll(() => program.locator(".program_start .word_go").count()).toBe(3);
  await button(page, "Run").tap();
  await heading(page, "Perfect!");
  await button(page, "Next puzzle").tap();
  await heading(page, "Round the bend");

  await page.goto("/puzzles");
  await page.getByRole("link", { name: /First steps 3 of 3 stars/ }).waitFor();
  await page.getByRole("link", { name: "Continue: Round the bend" }).waitFor();
  await checkScreen(page, "puzzle-map");
});

test("a fixed path fails in one of the worlds, and a step highlights its line", async () => {
  const page = await fixture.device(LAPTOP, { reducedMotion: "reduce", colorScheme: "dark" });
  await page.goto("/puzzles/which-way");
  await button(page, "JavaScript").click();
  await button(page, "Play fast").click();
  const program = programOf(page);
  const write = async (source) => {
    await codeOf(program).press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    await page.keyboard.insertText(`go(13);\ngo(13);\n${source}`);
  };
  await write("go(7);");
  await page.keyboard.press("Control+Enter");
  await page.getByText("Line 3: A stronger beast ate yours.").waitFor();
  await button(page, /^World \d: not solved$/).waitFor();
  expect(await program.locator(".is-faulty").textContent()).toBe("go(7);");
  await checkScreen(page, "puzzle-javascript");

  await write("const isOpen = isempty(7);\ngo(isOpen ? 7 : 17);");
  for (let step = 0; step < 3; step++) await button(page, "Step").click();
  await page.getByText(/^isempty\(7\) → (true|false)$/).waitFor();
  expect(await program.locator(".is-running").textContent()).toBe("const isOpen = isempty(7);");
  await button(page, "Go on").click();
  await heading(page, "Perfect!");
  await checkScreen(page, "puzzle-won");
  await page.keyboard.press("Enter");
  await heading(page, "Apple alley");
});
