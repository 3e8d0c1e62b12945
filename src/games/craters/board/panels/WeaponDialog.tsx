import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { DockDialog } from "../../../../sdk/board/panels/Dock.tsx";
import { LayerPicture } from "../../../../sdk/board/panels/Glyph.tsx";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { at } from "../../../../sdk/game/json.ts";
import { WEAPON_NAMES } from "../../rules/figures.ts";
import { weaponRefusal } from "../../rules/refusals.ts";
import { turnOf } from "../../rules/world.ts";
import type { Controls } from "../controls/use-controls.ts";
import { WEAPON_PICTURES } from "../pictures.ts";
import type { Props } from "../types.ts";

export function WeaponDialog({
  board,
  controls,
}: {
  board: Props;
  controls: Controls;
}): JSX.Element {
  const { transition, level, say } = board;
  const { view } = transition;
  const { stock } = at(view.teams, turnOf(view).seat);
  return (
    <DockDialog
      class="weapons"
      title={say("board.weapons")}
      onClose={() => controls.setChoosing(false)}
    >
      <div class="actions grid">
        {WEAPON_NAMES.map((weapon) => {
          const refused = weaponRefusal(view, level, weapon);
          return (
            <Action
              key={weapon}
              label={say(`weapon.${weapon}`)}
              picture={<LayerPicture layers={WEAPON_PICTURES[weapon]} box={50} />}
              price={stock[weapon] ? `×${stock[weapon]}` : undefined}
              note={say(`weapon.${weapon}.about`, { damage: level.figures.weapons[weapon].damage })}
              why={refused && explainRefusal(refused, say)}
              pressed={weapon === controls.turn?.setting.weapon}
              onClick={() => controls.choose(weapon)}
            />
          );
        })}
      </div>
      <button type="button" onClick={controls.endTurn}>
        {say("board.endTurn")}
      </button>
    </DockDialog>
  );
}
