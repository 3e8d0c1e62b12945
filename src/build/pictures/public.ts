// Writes the pictures that have a fixed address: the app's icons and the previews that chat apps show.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { PALETTE } from "../../sdk/board/solids/palette.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { inPackage, type Site } from "../site.ts";
import { cached, iconOf } from "./cache.ts";
import { renderedCover } from "./covers.ts";

const SHARED_COVERS = inPackage("src/client/base/covers");

/** The corners are filled, because a phone cuts its own shape out of an icon. */
function icon(site: Site, size: number): Promise<Buffer> {
  return sharp(iconOf(site), { density: 576 })
    .resize(size)
    .flatten({ background: PALETTE.ink })
    .png({ palette: true })
    .toBuffer();
}

async function writePreview(site: Site, cover: string, target: string): Promise<void> {
  const { folder } = await renderedCover(site, cover);
  cpSync(join(folder, "preview.jpg"), join(site.output, "public", target));
}

export async function writePublicPictures(site: Site, games: Game[]): Promise<void> {
  const icons = await cached(site, "icons", async () => ({
    "icon-192.png": icon(site, 192),
    "icon-512.png": icon(site, 512),
  }));
  cpSync(icons, join(site.output, "public"), { recursive: true });
  await writePreview(site, join(SHARED_COVERS, "site.ts"), "assets/preview.jpg");
  await writePreview(site, join(SHARED_COVERS, "club.ts"), "assets/preview-club.jpg");
  for (const { id } of games) {
    const own = join(site.games, id, "board/cover.ts");
    const cover = existsSync(own) ? own : join(SHARED_COVERS, "plain.ts");
    await writePreview(site, cover, `assets/previews/${id}.jpg`);
  }
}
