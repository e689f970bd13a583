import { render } from "preact";
import { App } from "./App";
import { setTransport } from "./api/client";
import { httpTransport } from "./api/http";
import { countTapsOnce } from "./ui/taps";
import "./styles/base.css";
import "./styles/controls.css";

setTransport(httpTransport);
countTapsOnce();

const root = document.getElementById("app");
if (root) render(<App />, root);
