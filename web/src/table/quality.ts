const SLOW_FRAME = 0.045; // s
const SLOW_FRAMES_BORNE = 4;
const COARSEST = 0.5;

/** Whether WebGL is drawn by the processor, where smoothed edges cost too much. */
export function isSoftwareRendered(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** How many pixels to draw: all of them at rest, and in motion as many as the device can manage. */
export class Quality {
  private slowFrames = 0;

  constructor(private inMotion: number) {}

  pixelRatio(moving: boolean): number {
    const full = Math.min(devicePixelRatio, 2);
    return moving ? Math.min(full, this.inMotion) : full;
  }

  noteFrame(seconds: number): void {
    this.slowFrames = seconds > SLOW_FRAME ? this.slowFrames + 1 : 0;
    if (this.slowFrames <= SLOW_FRAMES_BORNE) return;
    this.slowFrames = 0;
    this.inMotion = Math.max(COARSEST, 0.75 * this.pixelRatio(true));
  }
}
