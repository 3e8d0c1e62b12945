// Shows the facts of a sector that the viewer may know.
import type { JSX } from "preact";
import { Badge } from "../../../../sdk/board/players.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { buildingsOf } from "../../rules/economy/towers.ts";
import { fullHp, type Invention } from "../../rules/figures.ts";
import { turretStrength } from "../../rules/military/forces.ts";
import { buildingInstance } from "../art.ts";
import { compactNumber, describeArmies } from "../describe.ts";
import type { Controls } from "../play/controls.ts";

export function SectorInfo({
  controls,
  sector,
}: {
  controls: Controls;
  sector: number;
}): JSX.Element {
  const { view, level, say, board } = controls;
  const { tower, site } = at(view.sectors, sector);
  const elements = at(level.sectors, sector).elements.map((name) => say(`element.${name}`));
  return (
    <>
      {site && (
        <p>
          {say("board.site", {
            percent: Math.floor((100 * site.work) / level.figures.buildings.tower.manSteps),
          })}
        </p>
      )}
      {describeArmies(view, sector, board).map(([seat, text]) => (
        <p key={seat}>
          <Badge seat={seat} /> {text}
        </p>
      ))}
      {tower &&
        buildingsOf(tower).map(([kind, { hp }]) => (
          <p key={kind}>
            <Portrait instance={buildingInstance(kind, tower)} size={34} />{" "}
            <b>{say(`building.${kind}`)}</b>{" "}
            {say("board.hp", {
              hp: compactNumber(hp),
              full: compactNumber(fullHp(level.figures, kind, tower.epoch)),
            })}
          </p>
        ))}
      {tower && (
        <p>
          {say("board.turrets", { strength: compactNumber(turretStrength(level.figures, tower)) })}
        </p>
      )}
      {tower?.inside && (
        <p>
          {say("board.idle", { count: compactNumber(tower.inside.men) })}
          {(Object.keys(tower.inside.known) as Invention[]).map(
            (name) => ` · ${say(`invention.${name}`)}`,
          )}
        </p>
      )}
      <p class="quiet">{say("board.deposits", { elements: elements.join(", ") })}</p>
    </>
  );
}
