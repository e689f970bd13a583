import { App } from "./App";
import { httpTransport } from "./api/http";
import { start } from "./start";

start(httpTransport, <App />);
