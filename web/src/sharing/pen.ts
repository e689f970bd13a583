/** Writing on a canvas, in the page's typefaces and colours. */

export type Pen = CanvasRenderingContext2D;

export interface Style {
  size: number;
  /** The name of one of the page's colours, such as `brass`. */
  colour: string;
  display?: boolean;
  weight?: number;
  align?: CanvasTextAlign;
}

const SMALLEST = 0.6; // of its size, past which a long text is narrowed instead

export const ofPage = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** A canvas does not wait for a typeface as the page does. */
export async function newPen(options?: CanvasRenderingContext2DSettings): Promise<Pen> {
  await Promise.allSettled(["1em Fraunces", "1em Figtree"].map((f) => document.fonts.load(f)));
  return document.createElement("canvas").getContext("2d", options) as Pen;
}

function take(pen: Pen, { size, colour, display, weight = 500, align = "left" }: Style): void {
  pen.font = `${weight} ${size}px ${display ? ofPage("display") : "Figtree, system-ui, sans-serif"}`;
  pen.fillStyle = ofPage(colour);
  pen.textAlign = align;
  pen.textBaseline = "middle";
}

/** One line, made small enough for `width`. */
export function write(pen: Pen, text: string, x: number, y: number, width: number, style: Style) {
  take(pen, style);
  const share = Math.max(SMALLEST, Math.min(1, width / pen.measureText(text).width));
  take(pen, { ...style, size: Math.floor(style.size * share) });
  pen.fillText(text, x, y, width);
}

/** Broken at plain spaces only. */
export function linesOf(pen: Pen, text: string, width: number, style: Style): string[] {
  take(pen, style);
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}
