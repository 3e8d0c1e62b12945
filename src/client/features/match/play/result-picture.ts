// Paints the final board with the result under it, as a picture for a chat.
import type { Player } from "../../../../sdk/board/players.tsx";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { offscreen } from "../../../../sdk/board/viewport/offscreen.ts";
import { at } from "../../../../sdk/game/json.ts";
import { coverOf } from "../../../base/games/listings.ts";

const SIDE = 1080;
const BOARD_HEIGHT = 800;
const MARGIN = 48;
const LISTED_PLAYERS = 4;

export interface PicturedResult {
  game: string;
  title: string;
  headline: string;
  ranks: number[];
  players: Player[];
}

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** A board without a canvas is shown by its game's cover. */
async function drawBoard(ctx: Context2D, game: string): Promise<void> {
  const { sky, scene } = coverOf(game);
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, SIDE, BOARD_HEIGHT);
  const canvas = document.querySelector<HTMLCanvasElement>(".match .viewport > canvas");
  const picture = canvas ?? (await loadImage(scene));
  const scale = (canvas ? Math.max : Math.min)(SIDE / picture.width, BOARD_HEIGHT / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  ctx.drawImage(picture, (SIDE - width) / 2, (BOARD_HEIGHT - height) / 2, width, height);
}

function write(
  ctx: Context2D,
  text: string,
  x: number,
  y: number,
  size: number,
  room: number,
): void {
  ctx.font = `900 ${size}px Nunito, ui-rounded, system-ui, sans-serif`;
  ctx.fillText(text, x, y, room);
}

function drawPlayers(ctx: Context2D, { ranks, players }: PicturedResult): void {
  const seats = [...ranks.keys()]
    .sort((a, b) => at(ranks, a) - at(ranks, b))
    .slice(0, LISTED_PLAYERS);
  const width = (SIDE - 2 * MARGIN + 12) / Math.max(2, seats.length);
  for (const [place, seat] of seats.entries()) {
    const left = MARGIN + place * width;
    ctx.fillStyle = colourOf(seat);
    ctx.beginPath();
    ctx.roundRect(left, BOARD_HEIGHT + 188, width - 12, 60, 18);
    ctx.fill();
    ctx.fillStyle = "#fff";
    write(
      ctx,
      `${ranks[seat]}. ${at(players, seat).label}`,
      left + 18,
      BOARD_HEIGHT + 229,
      32,
      width - 48,
    );
  }
}

export async function resultPicture(result: PicturedResult): Promise<File> {
  const [canvas, ctx] = offscreen(SIDE, SIDE);
  if (ctx) {
    await drawBoard(ctx, result.game);
    ctx.fillStyle = "#fffaf0";
    ctx.fillRect(0, BOARD_HEIGHT, SIDE, SIDE - BOARD_HEIGHT);
    ctx.drawImage(await loadImage("/icon.svg"), SIDE - MARGIN - 120, BOARD_HEIGHT + 36, 120, 120);
    const room = SIDE - 3 * MARGIN - 120;
    ctx.fillStyle = PALETTE.ink;
    write(ctx, result.headline, MARGIN, BOARD_HEIGHT + 98, 72, room);
    ctx.fillStyle = "#665a72";
    write(ctx, `${result.title} · Matchstick`, MARGIN, BOARD_HEIGHT + 152, 36, room);
    drawPlayers(ctx, result);
  }
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.9));
  canvas.width = 0;
  if (!blob) throw new Error("The browser has no memory for the picture.");
  return new File([blob], `${result.game}.jpg`, { type: blob.type });
}
