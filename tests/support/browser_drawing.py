"""A page is not painted unless a test asks: in software, that costs more than all the rest.

The page runs and is laid out as ever, but is transparent. The 3D table has its scene, camera and
shaders. Only WebGL's draw calls do nothing, on a buffer of one pixel, and frames come about 15
times a second instead of 60. Painted or not, they are counted in `window.painting.frames`.
"""

from contextlib import contextmanager

HOLD_BACK_PAINT = """(() => {
    const painting = (window.painting = { on: false, frames: 0, veil: new CSSStyleSheet() });
    painting.veil.replaceSync("@media screen { html { opacity: 0 } }");
    document.adoptedStyleSheets.push(painting.veil);
    const gl = WebGL2RenderingContext.prototype;
    const draws = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
    for (const name of ["clear", ...draws]) {
        const real = gl[name];
        gl[name] = function (...values) {
            painting.frames += name === "clear";
            if (painting.on) real.apply(this, values);
        };
    }
    const everyFrame = requestAnimationFrame.bind(window), waiting = new Map();
    painting.realFrame = () => new Promise(everyFrame);
    let lastRequest = 0, pause;
    const runWaiting = (now) => {
        pause = undefined;
        for (const request of [...waiting.keys()]) {
            const run = waiting.get(request);
            waiting.delete(request);
            run?.(now);
        }
    };
    window.requestAnimationFrame = (run) => {
        waiting.set(++lastRequest, run);
        pause ??= setTimeout(() => everyFrame(runWaiting), 50);
        return lastRequest;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    const canvases = HTMLCanvasElement.prototype, getContext = canvases.getContext;
    canvases.getContext = function (kind, options) {
        for (const side of kind === "webgl2" ? ["width", "height"] : []) {
            const { get, set } = Object.getOwnPropertyDescriptor(canvases, side);
            let asked = 1;
            set.call(this, 1);
            Object.defineProperty(this, side, {
                configurable: true,
                get: () => (painting.on ? get.call(this) : asked),
                set: (size) => (painting.on ? set.call(this, size) : (asked = size)),
            });
        }
        return getContext.call(this, kind, options);
    };
})()"""

# The table is only drawn when something changes, so its size does, for a moment. A change of size
# is only noticed in one of the browser's own frames, and `page.clock` makes up those of the page.
PAINT = """async () => {
    const frame = () => painting.realFrame().then(() => new Promise(requestAnimationFrame));
    const deadline = performance.now() + 60_000;
    painting.on = true;
    for (const canvas of document.querySelectorAll("canvas[data-moving]")) {
        for (const border of ["1px solid", ""]) {
            canvas.style.borderRight = border;
            for (const _ of [1, 2]) await frame();
        }
        const sharp = () => canvas.width >= canvas.clientWidth;
        while (canvas.clientWidth && !sharp()) {
            if (performance.now() > deadline) throw new Error("The table was never painted.");
            await frame();
        }
    }
}"""


@contextmanager
def unveiled(page):
    """Meanwhile the page has its colours, all but the 3D table."""
    page.evaluate("painting.veil.disabled = true")
    yield
    page.evaluate("painting.veil.disabled = false")


def screenshot(page, path=None, **options):
    """With the table painted, once it is at rest. Returns the PNG."""
    with unveiled(page):
        page.evaluate(PAINT)
        picture = page.screenshot(path=path, caret="initial", **options)
        page.evaluate("painting.on = false")
    return picture
