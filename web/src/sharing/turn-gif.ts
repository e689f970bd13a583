/** A turn as a GIF. It is drawn a frame at a time, so a slow device makes the same one. */

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { FRAME } from "../room/pace";
import type { Movie } from "../table/movie";
import { Stage } from "../table/stage";
import { linesOf, newPen, ofPage, type Pen, type Style, write } from "./pen";
import { say } from "./text";
import { captionAt, type SharedTurn } from "./turn";
import { rulesOfTurn } from "./turn-words";

const [WIDTH, MAT_HEIGHT, MARGIN] = [540, 380, 18];
const INNER = WIDTH - 2 * MARGIN;
const SEE_THROUGH = 255; // the place in the palette for a pixel that stays as it was

const TITLE: Style = { size: 15, colour: "brass", weight: 600 };
const CAPTION: Style = { size: 21, colour: "ivory", display: true };
const NOTE: Style = { size: 13, colour: "muted" };

/** To 5, 6 and 5 bits. gifenc gives such near colours the place of the first it meets, in each frame. */
const coarse = (abgr: number) => (abgr & 0xfff8fcf8) | 0x040204;

/** Throws where there is no WebGL. `goOn` hears the share done, and stops it by saying no. */
export async function gifOf(turn: SharedTurn, movie: Movie, goOn: (done: number) => boolean) {
  const pen = await newPen({ willReadFrequently: true });
  const canvas = document.createElement("canvas");
  const stage = new Stage(canvas, canvas, movie.set);
  stage.camera.closeUp = movie.shot;
  const bottoms = turn.captions.map(({ from }) => writeWords(pen, turn, from));
  const height = Math.ceil(Math.max(MAT_HEIGHT, ...bottoms)) + MARGIN;
  Object.assign(pen.canvas, { width: WIDTH, height });

  function pixelsAt(index: number): Uint32Array {
    stage.discs.show(movie.looks[index] ?? []);
    stage.photograph(WIDTH, MAT_HEIGHT);
    pen.fillStyle = ofPage("night");
    pen.fillRect(0, 0, WIDTH, height);
    writeWords(pen, turn, index);
    pen.drawImage(canvas, 0, 0);
    return new Uint32Array(pen.getImageData(0, 0, WIDTH, height).data.buffer).map(coarse);
  }

  try {
    const { length } = movie.looks;
    const palette = paletteOf([0, length >> 2, length - 1].map(pixelsAt));
    // A look that lasts is one long frame.
    const starts = [...movie.looks.keys()].filter(
      (at) =>
        movie.looks[at] !== movie.looks[at - 1] || turn.captions.some(({ from }) => from === at),
    );
    const gif = GIFEncoder();
    let before: Uint32Array | undefined;
    for (const [at, start] of starts.entries()) {
      if (!goOn(at / starts.length)) return null;
      const pixels = pixelsAt(start);
      gif.writeFrame(changes(before, pixels, palette), WIDTH, height, {
        palette: before ? undefined : [...palette, ...Array(256 - palette.length).fill([0, 0, 0])],
        delay: FRAME * ((starts[at + 1] ?? length) - start),
        transparent: Boolean(before),
        transparentIndex: SEE_THROUGH,
        dispose: 1,
      });
      before = pixels;
      await new Promise((resolve) => setTimeout(resolve));
    }
    gif.finish();
    const name = `polarity-${say("turn.file")}-${turn.number}.gif`;
    return new File([gif.bytes()], name, { type: "image/gif" });
  } finally {
    stage.dispose();
  }
}

/** Under the mat. Returns where they end. */
function writeWords(pen: Pen, turn: SharedTurn, look: number): number {
  let top = MAT_HEIGHT + 12;
  const texts: [string, Style][] = [
    [`Polarity · ${say("turn.title", { number: turn.number })}`, TITLE],
    [captionAt(turn, look), CAPTION],
    [rulesOfTurn(turn), NOTE],
  ];
  for (const [text, style] of texts.filter(([text]) => text)) {
    for (const line of linesOf(pen, text, INNER, style)) {
      write(pen, line, MARGIN, top + 0.7 * style.size, INNER, style);
      top += 1.35 * style.size;
    }
  }
  return top;
}

function paletteOf(pictures: Uint32Array[]): number[][] {
  const all = new Uint32Array(pictures.reduce((size, { length }) => size + length, 0));
  for (const [at, picture] of pictures.entries()) all.set(picture, at * picture.length);
  return quantize(new Uint8Array(all.buffer), SEE_THROUGH);
}

/** The camera keeps still, so few pixels change, and the file is small. */
function changes(before: Uint32Array | undefined, now: Uint32Array, palette: number[][]) {
  const places: number[] = [];
  for (let at = 0; at < now.length; at++) if (now[at] !== before?.[at]) places.push(at);
  const colours = Uint32Array.from(places, (at) => now[at] ?? 0);
  const indices = applyPalette(new Uint8Array(colours.buffer), palette);
  const frame = new Uint8Array(now.length).fill(SEE_THROUGH);
  for (const [at, place] of places.entries()) frame[place] = indices[at] ?? 0;
  return frame;
}
