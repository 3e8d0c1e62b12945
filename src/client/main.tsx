import { render } from "preact";
import { App } from "./App.tsx";
import { install } from "./install.ts";
import { keepProfileInStep } from "./profile/sync.ts";
import { followLinks } from "./router.ts";
import { loadTranslation } from "./text/language.ts";

followLinks();
keepProfileInStep();
install();
void loadTranslation("shell").then(() => render(<App />, document.body));
