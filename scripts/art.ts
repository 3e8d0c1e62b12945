// Lets the client import single pictures from the icon packages:
//   import hut from "art:emoji/hut"          its SVG text, inside the bundle
//   import hut from "art-url:emoji/hut"      the address of a file of its own
import { createRequire } from "node:module";
import type { Plugin } from "esbuild";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

const PACKAGES: Record<string, string> = {
  emoji: "@iconify-json/fluent-emoji-flat",
  icons: "@iconify-json/game-icons",
};
const require = createRequire(import.meta.url);

function svgOf(path: string): string {
  const [set = "", name = ""] = path.replace(/\.svg$/, "").split("/");
  const { width, height, icons }: IconSet = require(`${PACKAGES[set]}/icons.json`);
  const icon = icons[name];
  if (!icon) throw new Error(`${PACKAGES[set]} has no picture called ${name}`);
  // Digits below a thousandth of the picture's width cannot be seen, and they compress badly.
  const unseen = width > 100 ? /(\.\d)\d+/g : /(\.\d\d)\d+/g;
  const body = icon.body.replace(/ d="[^"]*"/g, (outline) => outline.replace(unseen, "$1"));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

export const art: Plugin = {
  name: "art",
  setup(build) {
    build.onResolve({ filter: /^art(-url)?:/ }, ({ path }) => {
      const [namespace, picture] = path.split(":");
      return { namespace, path: `${picture}.svg` };
    });
    build.onLoad({ filter: /./, namespace: "art" }, ({ path }) => ({
      contents: svgOf(path),
      loader: "text",
    }));
    build.onLoad({ filter: /./, namespace: "art-url" }, ({ path }) => ({
      contents: svgOf(path),
      loader: "file",
    }));
  },
};
