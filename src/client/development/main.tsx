// The entry point of `matchstick dev`. No deployed site contains this folder, and its text is English only.
import { render } from "preact";
import { loadFont } from "../base/ui/font.ts";
import { followBuilds } from "./builds.ts";
import { Panel } from "./Panel.tsx";
import { SeatScreen } from "./SeatScreen.tsx";

loadFont();
// Each screen is this page again in a frame, so that a board has a window and a keyboard of its own.
if (parent === window) {
  render(<Panel />, document.body);
  followBuilds();
} else render(<SeatScreen />, document.body);
