import { RoomSocket } from "./socket";
import { type ApiRequest, Refusal, type Transport } from "./transport";

const ANSWER_WITHIN = 30_000; // ms
const HEALTH_WITHIN = 5000;
/** What a reverse proxy answers while the server behind it is down. */
const GATEWAY_STATUSES = [502, 503, 504];

function unreachable(error: unknown): never {
  throw new Refusal("unreachable", String(error));
}

async function send({ method, path, token, content }: ApiRequest, signal?: AbortSignal) {
  const isFile = content instanceof Blob;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (content) headers.set("Content-Type", `application/${isFile ? "octet-stream" : "json"}`);
  const body = isFile ? content : JSON.stringify(content);
  const response = await fetch(`/api${path}`, { method, headers, body, signal }).catch(unreachable);
  if (response.ok) return response;
  const problem = (await response.json().catch(() => null))?.error;
  const unexplained = GATEWAY_STATUSES.includes(response.status) ? "unreachable" : "server_error";
  throw new Refusal(problem?.code ?? unexplained, problem?.message ?? "");
}

/** A server that cannot save says so in JSON, with a proxy's status, and can still be watched. */
async function isServerUp(): Promise<boolean> {
  const signal = AbortSignal.timeout(HEALTH_WITHIN);
  const answer = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
  if (!answer) return false;
  const isOwn = answer.headers.get("Content-Type") === "application/json";
  return isOwn || !GATEWAY_STATUSES.includes(answer.status);
}

/** The server that this page came from. Files, either way, may take as long as they need. */
export const httpTransport: Transport = {
  async request(request) {
    const signal = request.content instanceof Blob ? undefined : AbortSignal.timeout(ANSWER_WITHIN);
    const response = await send(request, signal);
    return response.status === 204 ? null : response.json().catch(unreachable);
  },

  async file(path) {
    const response = await send({ method: "GET", path });
    const name = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    const blob = await response.blob().catch(unreachable);
    return new File([blob], name ?? "polarity", { type: blob.type });
  },

  connection: (code, tokens, listener) => new RoomSocket(code, tokens, listener, isServerUp),
};
