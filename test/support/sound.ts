// Lets a test render sounds in Chromium, and tell which ones a page has played.
import { build } from "esbuild";

/** Opens an empty page whose global `kit` has the recipes, the synthesiser and the speaker. */
export async function openSoundKit(browser) {
  const contents = ["recipes", "synthesiser", "speaker"]
    .map((name) => `export * from "./${name}.ts";`)
    .join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "src/sdk/board/sound" },
    bundle: true,
    globalName: "kit",
    write: false,
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}

/** Returns each sound's length and one of its samples, which together identify it. */
export async function fingerprints(browser) {
  const page = await openSoundKit(browser);
  return page.evaluate(() =>
    Promise.all(
      Object.keys(kit.RECIPES).map(async (name) => {
        const samples = (await kit.synthesise(name)).getChannelData(0);
        return { name, length: samples.length, sample: samples[2000] };
      }),
    ),
  );
}

/** Runs in the page. It adds the name of each sound, and each vibration, to `window.played`. */
export function notePlayed(known) {
  window.played = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    const samples = this.buffer.getChannelData(0);
    const isIt = ({ length, sample }) =>
      length === samples.length && Math.abs(sample - samples[2000]) < 1e-4;
    if (this.context instanceof AudioContext) window.played.push(known.find(isIt).name);
    start.apply(this, times);
  };
  navigator.vibrate = () => window.played.push("vibration");
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}
