import { render } from "preact";
import { App } from "./App.tsx";
import { install } from "./install.ts";
import { keepProfileInStep } from "./profile/sync.ts";
import { followLinks } from "./router.ts";

followLinks();
keepProfileInStep();
install();
render(<App />, document.body);
