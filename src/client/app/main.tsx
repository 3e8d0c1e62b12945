import { render } from "preact";
import { preloadNamedGame } from "../base/games/load-board.ts";
import { install } from "../base/installed-app.ts";
import { interceptLinks } from "../base/navigation.ts";
import { manageSound } from "../base/sound.ts";
import { readEntry } from "../base/storage/entries.ts";
import { loadSiteTranslation } from "../base/text/language.ts";
import { afterFirstPage } from "../base/ui/first-page.ts";
import { keepFocus } from "../base/ui/focus.ts";
import { loadFont } from "../base/ui/font.ts";
import { guardTaps } from "../base/ui/taps.ts";
import { startProfileSync } from "../features/profile/sync.ts";
import { App } from "./App.tsx";

// The requests go out first, so that the page is set up while they are answered.
preloadNamedGame();
guardTaps();
keepFocus();
manageSound();
interceptLinks();
startProfileSync();
void loadSiteTranslation().then(() => {
  render(<App />, document.body);
  afterFirstPage(loadFont);
  afterFirstPage(install);
  // If renewing fails, it is tried again on the next visit.
  if (readEntry("alertsTo"))
    import("../features/profile/push.ts").then((push) => push.renewAlerts()).catch(() => {});
});
