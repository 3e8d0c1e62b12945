import { outputMessages } from "../../game/output-messages.ts";

/**
 * The components of sdk/board show these sentences. They are translated together with those of the
 * client.
 */
export const sdkMessages = {
  "site.home": "Home",
  "site.loading": "Loading…",
  "site.close": "Close",
  "site.cancel": "Cancel",
  "site.discard": "Close without saving what you typed?",
  "board.zoomIn": "Zoom in",
  "board.zoomOut": "Zoom out",
  "board.minimap": "Whole map. Tap to move the view.",
  "problem.page": "This page could not be loaded. It may be out of date, or you may be offline.",
  ...outputMessages,
} as const;
