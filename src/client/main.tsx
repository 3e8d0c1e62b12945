import { render } from "preact";
import { App } from "./App.tsx";
import { install } from "./install.ts";
import { keepProfileInStep } from "./profile/sync.ts";
import { followLinks } from "./router.ts";
import { unlockSound } from "./sound.ts";
import { recall } from "./stored.ts";
import { loadTranslation } from "./text/language.ts";
import { keepFocus } from "./ui/focus.ts";
import { guardTaps } from "./ui/taps.ts";

guardTaps();
keepFocus();
unlockSound();
followLinks();
keepProfileInStep();
install();
void loadTranslation("shell").then(() => {
  render(<App />, document.body);
  // The next visit tries again.
  if (recall("alertsTo"))
    import("./profile/push.ts").then((push) => push.renewAlerts()).catch(() => {});
});
