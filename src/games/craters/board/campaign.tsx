import type { CampaignSupport } from "../../../sdk/board/contract.ts";
import type { Layer } from "../../../sdk/board/drawing/layers.ts";
import { LayerPicture } from "../../../sdk/board/panels/Glyph.tsx";
import { campaign } from "../rules/campaign.ts";
import type { CratersTypes } from "../rules/types.ts";
import { BARREL, HEALTH, WEAPON_PICTURES } from "./pictures.ts";
import "./craters.css";

const PICTURES: Record<string, Layer[]> = {
  targets: WEAPON_PICTURES.bazooka,
  wind: WEAPON_PICTURES.matchbox,
  grenades: WEAPON_PICTURES.grenade,
  duel: WEAPON_PICTURES.shotgun,
  splash: WEAPON_PICTURES.bat,
  barrels: BARREL,
  supplies: HEALTH,
  bridges: WEAPON_PICTURES.girder,
  flood: WEAPON_PICTURES.airStrike,
};

const support: CampaignSupport<CratersTypes> = {
  campaign,
  Picture: ({ topic, size }) => (
    <span class="craters-mission" style={{ width: `${size}px`, height: `${size}px` }}>
      <LayerPicture layers={PICTURES[topic] ?? WEAPON_PICTURES.dynamite} box={54} />
    </span>
  ),
};
export default support;
