import { type ApiRequest, Refusal, type Transport } from "../api/transport";
import { EngineConnection } from "./connection";
import { engine } from "./engine";

async function send({ method, path, token, content }: ApiRequest) {
  const body = content instanceof Blob ? content : new Blob([JSON.stringify(content) ?? ""]);
  const answer = await engine.ask({ method, path: `/api${path}`, token, body });
  if (answer.status < 400) return answer;
  const { error } = JSON.parse(await answer.body.text());
  throw new Refusal(error.code, error.message);
}

export async function fileFrom(request: ApiRequest): Promise<File> {
  const { body, fileName } = await send(request);
  return new File([body], fileName ?? "polarity", { type: body.type });
}

/** The game in this browser's own worker. */
export const engineTransport: Transport = {
  async request(request) {
    const { status, body } = await send(request);
    return status === 204 ? null : JSON.parse(await body.text());
  },
  file: (path) => fileFrom({ method: "GET", path }),
  connection: (code, tokens, listener) => new EngineConnection(engine, code, tokens, listener),
};
