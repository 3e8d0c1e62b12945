import type { JSX } from "preact";
import { Workshop } from "../../../client/editor/Workshop.tsx";
import { editorConfigOf } from "./editor-config.ts";

export default function WormsWorkshop(): JSX.Element {
  return <Workshop game="worms" editorConfigOf={editorConfigOf} />;
}
