// Renders covers, and lets the client import their pictures:
//   import cover from "cover:./cover.ts"      a CoverArt
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import sharp, { type Sharp } from "sharp";
import type { Cover } from "../../sdk/board/cover.ts";
import { importSource } from "../import-source.ts";
import type { Site } from "../site.ts";
import { cached, iconOf } from "./cache.ts";
import { draw, layerOf, layersOf } from "./scene.ts";

/** This is in pixels per unit, and makes a scene of four tiles a side about as wide as a preview needs. */
const SCALE = 1.6;
const FITTED = { fit: "contain", background: "#0000" } as const;
const WEBP = { quality: 72, alphaQuality: 70 };

/** Chat apps show this picture with a link. */
async function previewOf(site: Site, scene: Sharp, sky: string): Promise<Buffer> {
  const cloud = (x: number, y: number, size: number): string =>
    `<path transform="translate(${x} ${y}) scale(${size})" d="M0 0a16 16 0 0 1 5-31 24 24 0 0 1 45-8 20 20 0 0 1 22 39z"/>`;
  const backdrop = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
    <linearGradient id="haze" x2="0" y2="1" color="#fff"><stop stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-color="#fff" stop-opacity=".6"/></linearGradient>
    <path d="M0 0h1200v630H0z" fill="${sky}"/><path d="M0 0h1200v630H0z" fill="url(#haze)"/>
    <g fill="#fff" opacity=".8">${cloud(70, 170, 2)}${cloud(980, 130, 1.7)}${cloud(1050, 540, 2.4)}</g>
  </svg>`;
  const [picture, icon] = await Promise.all([
    scene.resize(960, 590, FITTED).png({ compressionLevel: 0 }).toBuffer(),
    sharp(iconOf(site), { density: 144 }).resize(112).toBuffer(),
  ]);
  return sharp(Buffer.from(backdrop))
    .composite([{ input: picture }, { input: icon, left: 32, top: 486 }])
    .jpeg({ quality: 86, chromaSubsampling: "4:4:4" })
    .toBuffer();
}

interface RenderedCover {
  sky: string;
  /** This folder holds scene.webp, mascot.webp and preview.jpg. */
  folder: string;
}

async function renderCover(site: Site, file: string): Promise<RenderedCover> {
  const { default: cover } = await importSource<{ default: Cover }>(file);
  const layers = layersOf(cover);
  const first = { ...layerOf(cover.pieces[0]), size: 1 };
  const mascot = {
    ...first,
    mesh: { ...first.mesh, style: { ...first.mesh.style, shadow: false } },
  };
  const folder = await cached(site, [cover.sky, layers, mascot], async () => {
    const [scene, alone] = await Promise.all([draw(layers, SCALE), draw([mascot], SCALE)]);
    return {
      "scene.webp": scene().resize(720, 480, FITTED).webp(WEBP).toBuffer(),
      "mascot.webp": alone().resize(112, 112, FITTED).webp(WEBP).toBuffer(),
      "preview.jpg": previewOf(site, scene(), cover.sky),
    };
  });
  return { sky: cover.sky, folder };
}

const rendered = new Map<string, Promise<RenderedCover>>();

/** Renders the cover that a file exports, once in each process. */
export function renderedCover(site: Site, file: string): Promise<RenderedCover> {
  const cover = rendered.get(file) ?? renderCover(site, file);
  rendered.set(file, cover);
  return cover;
}

export function covers(site: Site): Plugin {
  return {
    name: "covers",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^cover:/ }, ({ path, resolveDir }) => ({
        namespace: "cover",
        path: resolve(resolveDir, path.replace("cover:", "")),
      }));
      onLoad({ filter: /./, namespace: "cover" }, async ({ path }) => {
        const { sky, folder } = await renderedCover(site, path);
        const contents = `import scene from "./scene.webp"; import mascot from "./mascot.webp";
        export default { sky: ${JSON.stringify(sky)}, scene, mascot };`;
        return { contents, resolveDir: folder };
      });
    },
  };
}
