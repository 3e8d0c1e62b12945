// Shows a tip, with a button for each thing that would help.
import type { JSX } from "preact";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { kindOf } from "../../rules/units.ts";
import { nameOf } from "../describe.ts";
import type { Remedy } from "../offers.ts";
import type { Tip } from "../tips.ts";
import { KindPicture, ResourcePicture } from "./Picture.tsx";
import type { PartProps } from "./parts.ts";

function RemedyButton({
  board: { level, say },
  view,
  me,
  controls,
  remedy,
}: PartProps & { remedy: Remedy }): JSX.Element {
  const { economy } = level;
  if ("make" in remedy)
    return (
      <button type="button" onClick={() => controls.make(remedy.make)}>
        <KindPicture
          economy={economy}
          kind={remedy.make}
          seat={me.seat}
          age={view.ages[me.seat]}
          size={24}
        />
        {nameOf(kindOf(level, { kind: remedy.make }), say)}
      </button>
    );
  const resource = nameOf(at(economy.resources, remedy.harvest), say);
  return (
    <button
      type="button"
      aria-label={say("board.harvest", { resource })}
      onClick={() => controls.harvest(remedy.harvest)}
    >
      <ResourcePicture economy={economy} resource={remedy.harvest} size={22} />
      {say("board.addWorker")}
    </button>
  );
}

export function TipCard({ tip, ...props }: PartProps & { tip: Tip }): JSX.Element {
  const { board, controls } = props;
  return (
    <div class="dock-tip">
      <span>{tip.text}</span>
      {tip.remedies?.map((remedy) => (
        <RemedyButton key={JSON.stringify(remedy)} {...props} remedy={remedy} />
      ))}
      {tip.closes && (
        <IconButton
          icon="close"
          label={board.say("board.never")}
          onClick={() => controls.select({ selected: controls.selected })}
        />
      )}
    </div>
  );
}
