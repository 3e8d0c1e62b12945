import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionFieldProps } from "../../../../sdk/board/contract.ts";
import { FileOption } from "../../../../sdk/board/ui/FileOption.tsx";
import { sceneSeats } from "../../rules/scenes.ts";
import type { WormsTypes } from "../../rules/types.ts";
import { readScene } from "./scene-faults.ts";

/** This field checks a scene as soon as its file is chosen. */
export default function SceneField(field: OptionFieldProps<WormsTypes>): JSX.Element {
  const { say, maxBytes } = field;
  const [teams, setTeams] = useState(0);
  const read = async (file: File): Promise<object | string> => {
    if (file.size > maxBytes) return say("setup.scene.large", { kilobytes: maxBytes / 1024 });
    const checked = readScene(await file.text(), say);
    if (typeof checked === "string") return checked;
    setTeams(new Set(sceneSeats(checked)).size);
    return checked;
  };
  return (
    <FileOption
      {...field}
      note={say("setup.scene.note")}
      accept=".json,application/json"
      read={read}
    >
      {teams > 0 && <p class="quiet">{say("setup.scene.teams", { teams })}</p>}
    </FileOption>
  );
}
