// The controls at the bottom of the map.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { DockButton } from "../../../../sdk/board/panels/Dock.tsx";
import { Glyph, LayerPicture } from "../../../../sdk/board/panels/Glyph.tsx";
import { SideDock, TeamBars, WalkPad } from "../../../../sdk/board/side-view/controls/Controls.tsx";
import { sideOf } from "../../rules/physics/geometry.ts";
import type { View, Weapon } from "../../rules/types.ts";
import { HANDLING } from "../../rules/weapons/kinds.ts";
import { hpOf, wormsOf } from "../../rules/world.ts";
import type { Frame } from "../animation/frame.ts";
import { commandOf } from "../controls/aim.ts";
import type { Controls } from "../controls/use-controls.ts";
import { WEAPON_PICTURES } from "../pictures.ts";
import type { Props, TextKey } from "../types.ts";
import { WeaponDialog } from "./WeaponDialog.tsx";

const VERBS: Partial<Record<Weapon, TextKey>> = {
  mine: "board.place",
  dynamite: "board.place",
  girder: "board.place",
  teleport: "board.go",
};

function hintFor(view: View, { turn, hasAimed, isRetreating }: Controls): TextKey | null {
  if (!turn) return null;
  if (isRetreating) return "hint.retreat";
  if (view.turn?.used) return "hint.secondShot";
  const { aim } = HANDLING[turn.setting.weapon];
  const isKnown =
    aim === "point" ? turn.setting.spot : hasAimed || (aim === "arc" && view.lastShot);
  return isKnown ? null : `hint.${aim}`;
}

interface PanelProps {
  board: Props;
  controls: Controls;
  /** The panel shows this frame's numbers, so that it reveals nothing before the map does. */
  frame: Frame;
  /** The active worm may still walk this far, as far as the map has shown. */
  walkLeft: number;
}

export function Panel({ board, controls, frame, walkLeft }: PanelProps): JSX.Element {
  const { transition, level, players, seat, watching, pending, say } = board;
  const { view } = transition;
  const { turn, isRetreating, whyNot } = controls;
  // Out of turn, the button keeps showing the weapon that was chosen last.
  const lastWeapon = useRef<Weapon>("bazooka");
  const weapon = isRetreating ? lastWeapon.current : (turn?.setting.weapon ?? lastWeapon.current);
  lastWeapon.current = weapon;
  const hint = hintFor(view, controls);
  const waiting = turn ? null : say("board.waiting");
  const direction = turn && sideOf(turn.setting.angle) < 0 ? "left" : "right";

  const teams = (
    <TeamBars
      players={players}
      hp={players.map((_, one) => hpOf(frame, one))}
      fullHp={view.history[1] ?? []}
      describe={(name, hp) => say("board.team", { name, hp })}
    />
  );
  if (watching || seat === null || wormsOf(frame, seat).length === 0)
    return <SideDock teams={teams} />;

  const adjustment = turn && (HANDLING[weapon].hasFuse || weapon === "girder") && (
    <DockButton
      label={
        weapon === "girder"
          ? say("board.rotate")
          : say("board.fuse", { seconds: turn.setting.fuse })
      }
      picture={null}
      onClick={controls.adjust}
    />
  );
  return (
    <SideDock
      tip={hint && say(hint)}
      extras={adjustment}
      teams={teams}
      isBusy={!turn || pending.length > 0}
    >
      <WalkPad
        labels={{ left: say("board.left"), right: say("board.right"), gauge: say("board.walk") }}
        share={turn ? walkLeft / level.figures.walk : 0}
        isDisabled={() => !turn || view.turn?.walk === 0}
        onWalk={controls.walk}
      >
        <DockButton
          label={say("board.jump")}
          picture={null}
          why={whyNot({ type: "jump", direction })}
          onClick={controls.jump}
        />
      </WalkPad>
      <div class="dock-row">
        <DockButton
          label={say(`weapon.${weapon}`)}
          picture={<LayerPicture layers={WEAPON_PICTURES[weapon]} box={46} />}
          count={view.teams[seat]?.stock[weapon] ?? 0}
          why={waiting}
          onClick={() => controls.setChoosing(true)}
        />
        <DockButton
          label={say(isRetreating ? "board.endTurn" : (VERBS[weapon] ?? "board.fire"))}
          picture={!isRetreating && <Glyph name="litMatch" />}
          why={turn && !isRetreating ? whyNot(commandOf(turn.setting)) : waiting}
          primary
          onClick={isRetreating ? controls.endTurn : controls.fire}
        />
      </div>
      {controls.isChoosing && <WeaponDialog board={board} controls={controls} />}
    </SideDock>
  );
}
