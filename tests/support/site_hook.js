// Runs before the site's page. A test can then ask the page's worker what it would ask a server,
// and overhear what a socket would carry. `window.siteSeed` is as `polarity serve --seed`.
(() => {
  const site = {};
  const pass = (way, text) => window.overheard?.(way, text);
  const answers = new Map();
  let found;
  site.hosting = new Promise((resolve) => (found = resolve));

  function hear({ data, target }) {
    if (["physics", "ready"].includes(data.state?.stage)) found((site.worker = target));
    if (data.type === "told") pass("received", data.text);
    if (data.status === 500) console.error("The site's host failed on a request");
    if (data.type === "answer") answers.get(data.id)?.(data);
  }

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.type === "start") {
      message.seed = window.siteSeed;
      this.addEventListener("message", hear);
    }
    if (message?.type === "say") pass("sent", message.text);
    post.call(this, message, ...rest);
  };

  /** Bodies go both ways in base 64. */
  site.ask = async ({ content, ...request }) => {
    const id = `test ${answers.size}`;
    const answer = new Promise((resolve) => answers.set(id, resolve));
    const body = new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]);
    await site.hosting;
    site.worker.postMessage({ type: "request", id, body, ...request });
    const { status, body: given } = await answer;
    const bytes = new Uint8Array(await given.arrayBuffer());
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return { status, type: given.type, content: btoa(text) };
  };

  window.site = site;
})();
