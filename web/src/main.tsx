import { render } from "preact";
import { App } from "./App";
import "./styles/base.css";
import "./styles/controls.css";

const root = document.getElementById("app");
if (root) render(<App />, root);
