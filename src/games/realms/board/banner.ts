import castle from "art-url:emoji/castle";
import dragon from "art-url:emoji/dragon";
import hut from "art-url:emoji/hut";
import type { BannerArt } from "../../../sdk/board/ui/Banner.tsx";

export const BANNER: BannerArt = { pictures: [hut, castle, dragon], hue: 105 };
