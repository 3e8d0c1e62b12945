// matchstick/board. Whatever this exports must keep working in every later release.
export type {
  BoardComponentProps,
  BoardModule,
  BoardProps,
  Transition,
} from "../sdk/board/contract.ts";
export { type Cover, island } from "../sdk/board/cover.ts";
export { IsoGrid } from "../sdk/board/isometric/iso-grid.ts";
export { drawScene, pickFromScene, type SceneItem } from "../sdk/board/isometric/scene.ts";
export { usePlatform } from "../sdk/board/platform.ts";
export { Badge, type Player } from "../sdk/board/players.tsx";
export { type Model, SCENERY, UNIT } from "../sdk/board/solids/model.ts";
export { ball, box, cone, group, prism, pyramid, rod } from "../sdk/board/solids/shapes.ts";
export { Portrait } from "../sdk/board/sprites/Portrait.tsx";
export { SpritePainter } from "../sdk/board/sprites/sprite-painter.ts";
export { colourOf } from "../sdk/board/teams.ts";
export { toast } from "../sdk/board/ui/toasts.tsx";
export { Camera } from "../sdk/board/viewport/camera.ts";
export { Viewport } from "../sdk/board/viewport/Viewport.tsx";
