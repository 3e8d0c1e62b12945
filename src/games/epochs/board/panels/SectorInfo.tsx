// These panels show the public facts of a sector, and let a player choose a start sector.

import type { JSX } from "preact";
import { Picture } from "../../../../sdk/board/panels/Action.tsx";
import { Badge } from "../../../../sdk/board/players.tsx";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { buildingsOf } from "../../rules/economy/towers.ts";
import type { Invention } from "../../rules/figures.ts";
import { fullHp } from "../../rules/figures.ts";
import { fieldStrength, turretStrength } from "../../rules/military/forces.ts";
import { ART, buildingArt } from "../art.ts";
import type { Controls } from "../controls.ts";
import { compactNumber, sectorName } from "../describe.ts";
import { Standings } from "../Summary.tsx";
import { FieldOrders } from "./ArmyTab.tsx";
import { CommandTile } from "./parts.tsx";

export function StartChoice({ controls }: { controls: Controls }): JSX.Element {
  const { view, level, say } = controls;
  return (
    <div class="sheet-body">
      <b>{say("board.chooseTitle", { seconds: level.figures.steps.choosing - view.step })}</b>
      <p class="quiet">{say("goal")}</p>
      <div class="actions grid">
        {level.sectors.map(
          ({ start, neighbours }, sector) =>
            start && (
              <CommandTile
                key={sector}
                controls={controls}
                command={{ type: "choose", sector }}
                label={say("board.chooseAction", { sector: sectorName(level, sector) })}
                picture={<Picture svg={ART.flag} />}
                note={say("board.chooseNote", { count: neighbours.length })}
                pressed={view.seats[view.seat ?? -1]?.start === sector}
              />
            ),
        )}
      </div>
      <p class="quiet">{say("board.chooseText")}</p>
    </div>
  );
}

/** This panel shows while no sector is selected. */
export function Overview({
  controls: { view, level, board, say },
}: {
  controls: Controls;
}): JSX.Element {
  return (
    <div class="sheet-body">
      {view.phase === "choosing" ? (
        <b>{say("board.choosing", { seconds: level.figures.steps.choosing - view.step })}</b>
      ) : (
        <Standings {...board} />
      )}
      <p class="quiet centred">{say(view.phase === "choosing" ? "goal" : "board.pick")}</p>
    </div>
  );
}

export function SectorInfo({
  controls,
  sector,
}: {
  controls: Controls;
  sector: number;
}): JSX.Element {
  const { view, level, say, board } = controls;
  const { tower, armies, site } = at(view.sectors, sector);
  const elements = at(level.sectors, sector).elements.map((name) => say(`element.${name}`));
  return (
    <div class="sheet-body">
      {board.watching ? null : <FieldOrders controls={controls} sector={sector} />}
      {site && (
        <p>
          {say("board.site", {
            percent: Math.floor((100 * site.work) / level.figures.buildings.tower.manSteps),
          })}
        </p>
      )}
      {entries(armies).map(([seat, troops]) => (
        <p key={seat}>
          <Badge seat={seat} />{" "}
          {say("board.army", {
            name: board.players[seat]?.label ?? "",
            count: total(troops),
            strength: compactNumber(fieldStrength(level.figures, troops)),
          })}
        </p>
      ))}
      {tower &&
        buildingsOf(tower).map(([kind, { hp }]) => (
          <p key={kind}>
            <Picture svg={buildingArt(kind, tower.epoch)} /> <b>{say(`building.${kind}`)}</b>{" "}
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
      {board.watching && <Standings {...board} />}
    </div>
  );
}
