import type { JSX } from "preact";
import { Workshop } from "../../editor/Workshop.tsx";
import { benchOf } from "./bench.ts";

export default function WormsWorkshop(): JSX.Element {
  return <Workshop game="worms" benchOf={benchOf} />;
}
