import type { JSX } from "preact";
import { Workshop } from "../../../../client/features/editor/WorkshopPage.tsx";
import { editorConfigOf } from "./config.ts";

export default function WormsWorkshop(): JSX.Element {
  return <Workshop game="worms" editorConfigOf={editorConfigOf} />;
}
