import type { JSX } from "preact";
import type { OptionFieldProps } from "../../../../sdk/board/contract.ts";
import type { WormsTypes } from "../../rules/types.ts";
import { FileOption } from "./FileOption.tsx";

/**
 * This field checks only the file's format. The server checks the scene's contents when the match
 * is created.
 */
export default function SceneField(field: OptionFieldProps<WormsTypes>): JSX.Element {
  const { say, maxBytes } = field;
  const read = async (file: File): Promise<object | string> => {
    if (file.size > maxBytes) return say("setup.scene.large", { kilobytes: maxBytes / 1024 });
    try {
      const scene: { map?: unknown } | null = JSON.parse(await file.text());
      return scene && Array.isArray(scene.map) ? scene : say("setup.scene.mapless");
    } catch (error) {
      return say("setup.scene.broken", { detail: (error as Error).message });
    }
  };
  return (
    <FileOption
      {...field}
      note={say("setup.scene.note")}
      accept=".json,application/json"
      read={read}
    />
  );
}
