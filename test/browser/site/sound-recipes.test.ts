// Renders every sound in Chromium, and measures its samples.
import { afterAll, beforeAll, expect, test } from "vitest";
import { RECIPES } from "../../../src/sdk/board/sound/recipes.ts";
import { launchBrowser } from "../../support/browser.ts";
import { openSoundKit } from "../../support/sound.ts";

let browser;
let page;
let measured;

/** Runs in the page. */
async function measure(name) {
  const buffer = await kit.synthesise(name);
  const filtered = async (type, frequency, Q) => {
    const context = new OfflineAudioContext(1, buffer.length, buffer.sampleRate);
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new BiquadFilterNode(context, { type, frequency, Q }))
      .connect(context.destination);
    source.start();
    return (await context.startRendering()).getChannelData(0);
  };
  const energy = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);
  const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const samples = buffer.getChannelData(0);
  // The spectrogram has bands that are three semitones wide, and frames of 40 ms.
  const spectrogram = [];
  for (let band = 0; band < 22; band++) {
    const part = await filtered("bandpass", 130 * 2 ** (band / 4), 8);
    for (let frame = 0; frame < 40; frame++)
      spectrogram.push(Math.sqrt(energy(part.subarray(frame * 1764, (frame + 1) * 1764))));
  }
  const size = Math.hypot(...spectrogram);
  return {
    seconds: buffer.duration,
    peak: peak(samples),
    start: peak(samples.subarray(0, 10)),
    end: peak(samples.subarray(-100)),
    onPhone: peak(await filtered("highpass", 400, -3)),
    harshShare: energy(await filtered("highpass", 5000, -3)) / energy(samples),
    spectrogram: spectrogram.map((level) => level / size),
  };
}

beforeAll(async () => {
  browser = await launchBrowser();
  page = await openSoundKit(browser);
  measured = {};
  for (const name of Object.keys(RECIPES)) measured[name] = await page.evaluate(measure, name);
});
afterAll(() => browser?.close());

test.each(Object.keys(RECIPES))(
  "%s is audible, short and soft, and neither clips nor clicks",
  (name) => {
    const { seconds, peak, start, end, onPhone, harshShare } = measured[name];
    expect(onPhone).toBeGreaterThan(0.05);
    expect(seconds).toBeLessThan(RECIPES[name].frequent ? 0.6 : 1.5);
    expect(peak).toBeLessThan(0.7);
    expect(start).toBeLessThan(0.02);
    expect(end).toBeLessThan(0.001);
    expect(harshShare).toBeLessThan(0.02);
  },
);

test("no two sounds have nearly the same spectrogram", () => {
  const names = Object.keys(RECIPES);
  const similarity = (a, b) =>
    measured[a].spectrogram.reduce(
      (sum, level, index) => sum + level * measured[b].spectrogram[index],
      0,
    );
  const pairs = names.flatMap((a, index) =>
    names.slice(0, index).map((b) => [a, b, similarity(a, b)]),
  );
  expect(pairs.filter(([, , alike]) => alike > 0.9)).toEqual([]);
});

test("the limiter keeps all sounds at once from clipping, and lets a single one through", async () => {
  const peakOf = (names) =>
    page.evaluate(async (sounds) => {
      const context = new OfflineAudioContext(1, 88_200, 44_100);
      const speaker = new kit.Speaker(context);
      void context.suspend(0.3).then(async () => {
        await Promise.all(sounds.map((sound) => speaker.play(sound)));
        await context.resume();
      });
      const samples = (await context.startRendering()).getChannelData(0);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    }, names);
  expect(await peakOf(Object.keys(RECIPES))).toBeLessThan(1);
  expect(await peakOf(["hop"])).toBeGreaterThan(0.1);
});
