import { render } from "preact";
import { App } from "./App";
import { setTransport } from "./api/client";
import { httpTransport } from "./api/http";
import "./styles/base.css";
import "./styles/controls.css";

setTransport(httpTransport);

const root = document.getElementById("app");
if (root) render(<App />, root);
