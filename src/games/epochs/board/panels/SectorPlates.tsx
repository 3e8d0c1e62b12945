// Names each sector on the map. A tower's plate shows its owner and its epoch, and to its team its idle men.
import type { JSX } from "preact";
import { Pinned, Plates } from "../../../../sdk/board/isometric/Plates.tsx";
import { Badge } from "../../../../sdk/board/players.tsx";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Camera } from "../../../../sdk/board/viewport/camera.ts";
import { compactNumber, describeSector, sectorName } from "../describe.ts";
import type { Island } from "../layout.ts";
import type { Controls } from "../play/controls.ts";

export function SectorPlates({
  controls,
  island,
  camera,
}: {
  controls: Controls;
  island: Island;
  camera: Camera;
}): JSX.Element {
  const { view, level, board, offers, pick, show } = controls;
  return (
    <Plates camera={camera}>
      {view.sectors.map(({ tower, closed }, sector) => (
        <Pinned key={sector} at={island.placeOf(sector, "centre", 0, 0)}>
          <button
            type="button"
            class={tower ? "plate" : `plate free${closed ? " closed" : ""}`}
            style={tower ? { "--side": colourOf(tower.owner), "--epochs": tower.epoch + 1 } : {}}
            tabIndex={offers.has(sector) ? 0 : -1}
            onClick={() =>
              sector === controls.sector && !controls.aim
                ? pick({ showsDetails: true })
                : show(sector)
            }
          >
            <span class="visually-hidden">{describeSector(view, sector, board)}</span>
            {tower && <Badge seat={tower.owner} />}
            <span aria-hidden="true">{sectorName(level, sector)}</span>
            {tower?.inside && <b aria-hidden="true">{compactNumber(tower.inside.men)}</b>}
            {offers.get(sector)?.length ? <i /> : null}
          </button>
        </Pinned>
      ))}
    </Plates>
  );
}
