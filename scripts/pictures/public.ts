// Writes the pictures that have a fixed address: the app's icons and the previews that chat apps show.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { games } from "../../src/games/index.ts";
import { PALETTE } from "../../src/sdk/board/solids/palette.ts";
import { cached, root } from "./cache.ts";
import { renderedCover } from "./covers.ts";

const SHARED_COVERS = join(root, "src/client/base/covers");

/** The corners are filled, because a phone cuts its own shape out of an icon. */
function icon(size: number): Promise<Buffer> {
  return sharp(join(root, "public/icon.svg"), { density: 576 })
    .resize(size)
    .flatten({ background: PALETTE.ink })
    .png({ palette: true })
    .toBuffer();
}

async function writePreview(cover: string, target: string): Promise<void> {
  const { folder } = await renderedCover(cover);
  cpSync(join(folder, "preview.jpg"), join(root, "public", target));
}

export async function writePublicPictures(): Promise<void> {
  const icons = await cached("icons", async () => ({
    "icon-192.png": icon(192),
    "icon-512.png": icon(512),
  }));
  cpSync(icons, join(root, "public"), { recursive: true });
  await writePreview(join(SHARED_COVERS, "site.ts"), "assets/preview.jpg");
  for (const { id } of games) {
    const own = join(root, "src/games", id, "board/cover.ts");
    const cover = existsSync(own) ? own : join(SHARED_COVERS, "plain.ts");
    await writePreview(cover, `assets/previews/${id}.jpg`);
  }
}
