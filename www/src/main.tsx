import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/print.css";

import { render } from "preact";
import { App } from "./shell/App";
import { watchTab } from "./shell/lifecycle";
import { loadBuiltIn } from "./work/store";

loadBuiltIn();
watchTab();
render(<App />, document.getElementById("app")!);
