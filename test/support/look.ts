// Checks the rules that every page of the site follows.
import { expect } from "vitest";

/** Runs in the page, and looks only at the topmost dialog if one is open. */
function findFaults() {
  const screen = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = [...screen.querySelectorAll("button, a.button, a.icon, select, summary")].filter(
    (control) => control.checkVisibility(),
  );
  const nameOf = (control) => control.ariaLabel ?? control.textContent;
  const isOrange = (control) =>
    ["rgb(232, 89, 15)", "rgb(210, 69, 0)"].includes(getComputedStyle(control).backgroundColor);
  const orange = controls.filter(isOrange).map(nameOf);
  return {
    severalOrange: orange.length > 1 ? orange : [],
    small: controls.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map(nameOf),
    emoji: screen.textContent.match(/\p{Emoji_Presentation}/gu) ?? [],
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  };
}

/** Expects at most one orange button, targets of 44 px, no emoji and no sideways scrolling. */
export async function expectTidy(page) {
  expect(await page.evaluate(findFaults)).toEqual({
    severalOrange: [],
    small: [],
    emoji: [],
    overflow: 0,
  });
}
