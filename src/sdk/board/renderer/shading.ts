// Colours a model's faces by the sun, including the shadows that its parts cast on each other.
import { SUN, UP } from "../solids/projection.ts";
import { cross, dot, normalised, type Vector } from "../solids/vector.ts";
import { type Bounds, type DepthMap, depthMapOf } from "./depth-map.ts";
import type { Face } from "./faces.ts";

/** The pixels are RGBA, and are not premultiplied. */
export interface Image extends Bounds {
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

const SUN_RIGHT = normalised(cross(SUN, [0, 1, 0]));
const SUN_DOWN = cross(SUN, SUN_RIGHT);
/** A point is only in shadow if something is this much nearer to the sun. Without that, faces would shade themselves. */
const SHADOW_BIAS = 1.5;

const LIT: Vector = [1.02, 1.01, 0.99];
/** Shade is violet, except on yellows, which violet would turn muddy. */
const COOL_SHADE: Vector = [0.64, 0.62, 0.77];
const WARM_SHADE: Vector = [0.86, 0.69, 0.5];

function toneOf({ solid: { rgb, contrast } }: Face, light: number): Vector {
  const shade = rgb[0] > 235 && rgb[1] > 150 && rgb[2] < 180 ? WARM_SHADE : COOL_SHADE;
  const lit = 1 - (1 - light) * contrast;
  const channel = (index: 0 | 1 | 2): number =>
    rgb[index] * (shade[index] + (LIT[index] - shade[index]) * lit);
  return [channel(0), channel(1), channel(2)];
}

/** Returns six numbers for each id of a depth map: the face's colour in the sun, and then in shadow. */
function tonesOf(faces: Face[]): Float32Array {
  const tones = new Float32Array(6 * (faces.length + 1));
  for (const [index, face] of faces.entries()) {
    const inSun = Math.max(0, Math.min(1.06, (dot(face.normal, SUN) + 0.3) / 1.08));
    const inShadow = Math.min(inSun, 0.3 + 0.15 * dot(face.normal, UP));
    tones.set(toneOf(face, inSun), 6 * index + 6);
    tones.set(toneOf(face, inShadow), 6 * index + 9);
  }
  return tones;
}

/** Returns a test for whether the sun cannot see a point, which is given in pixels. */
function shadowTest(faces: Face[], scale: number): (x: number, y: number, z: number) => boolean {
  const turnedAway = faces.filter(({ normal }) => dot(normal, SUN) < -1e-3);
  const fromSun = (point: Vector): Vector => [
    dot(point, SUN_RIGHT),
    dot(point, SUN_DOWN),
    dot(point, SUN),
  ];
  const { left, top, width, depths } = depthMapOf(turnedAway, fromSun, scale);
  const [rightX, rightY, rightZ] = SUN_RIGHT;
  const [downX, downY, downZ] = SUN_DOWN;
  const [sunX, sunY, sunZ] = SUN;
  return (x, y, z) => {
    const row = (x * downX + y * downY + z * downZ - top) | 0;
    const column = (x * rightX + y * rightY + z * rightZ - left) | 0;
    return (
      ((depths[row * width + column] ?? -1e9) - SHADOW_BIAS) * scale >
      x * sunX + y * sunY + z * sunZ
    );
  };
}

/** Makes one pixel from each two by two samples. Inside a face, two of them are enough. */
function resolve(
  samples: DepthMap,
  tones: Float32Array,
  isShaded: ReturnType<typeof shadowTest>,
  scale: number,
): Image {
  const { left, top, width, height, depths, faces } = samples;
  const pixels = new Uint8ClampedArray(width * height);
  for (let y = 0, out = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2, out += 4) {
      const first = y * width + x;
      const id = faces[first];
      const uniform =
        id === faces[first + 1] && id === faces[first + width] && id === faces[first + width + 1];
      if (uniform && id === 0) continue;
      let red = 0;
      let green = 0;
      let blue = 0;
      let count = 0;
      for (let corner = 0; corner < 4; corner += uniform ? 3 : 1) {
        const column = x + (corner & 1);
        const row = y + (corner >> 1);
        const face = faces[row * width + column];
        if (!face) continue;
        const depth = (depths[row * width + column] ?? 0) * scale;
        const tone =
          6 * face + (isShaded((column + left + 0.5) / 2, (row + top + 0.5) / 2, depth) ? 3 : 0);
        red += tones[tone] ?? 0;
        green += tones[tone + 1] ?? 0;
        blue += tones[tone + 2] ?? 0;
        count++;
      }
      pixels[out] = red / count;
      pixels[out + 1] = green / count;
      pixels[out + 2] = blue / count;
      pixels[out + 3] = uniform ? 255 : count * 64;
    }
  }
  return { left: left / 2, top: top / 2, width: width / 2, height: height / 2, pixels };
}

export function shade(faces: Face[], scale: number): Image {
  const visible = faces.filter(({ normal }) => normal[2] > 1e-3);
  const samples = depthMapOf(visible, (point) => point, 2 * scale);
  return resolve(samples, tonesOf(visible), shadowTest(faces, scale), scale);
}
