/** A card as a picture: as wide as a phone's photograph, and as tall as its rows need. */

import { render } from "preact";
import type { Colour } from "../api/types";
import { HeroArt } from "../ui/Art";
import { type Card, type CardRow, dateOf, headlineOf, isolated, rulesOf } from "./card";
import { linesOf, newPen, ofPage, type Pen, type Style, write } from "./pen";

const [WIDTH, MARGIN] = [1080, 72];
const INNER = WIDTH - 2 * MARGIN;
const ART = { top: 86, width: 600, height: 350 };
const [ROW, GAP] = [104, 12];
const LEADING = 1.25;
const NOTE: Style = { size: 27, colour: "muted", align: "center" };

export async function paintCard(card: Card): Promise<HTMLCanvasElement> {
  const [pen, art] = await Promise.all([newPen(), pictureOfMat()]);
  const headline = headlineOf(card, (name) => isolated(name).replaceAll(" ", "\u00a0"));
  const large: Style = { size: 80, colour: "ivory", display: true, align: "center" };
  if (linesOf(pen, headline, INNER, large).length > 2) large.size = 52;

  /** Returns where it ends. */
  function paragraph(text: string, top: number, style: Style): number {
    const lines = linesOf(pen, text, INNER, style);
    for (const [at, line] of lines.entries())
      write(pen, line, WIDTH / 2, top + (at + 0.5) * LEADING * style.size, INNER, style);
    return top + lines.length * LEADING * style.size;
  }

  function words(): number {
    let top = paragraph(headline, ART.top + ART.height + 14, large);
    top = paragraph(card.summary, top + 6, { ...NOTE, size: 32 }) + 34;
    for (const [at, row] of card.rows.entries()) paintRow(pen, row, top + at * (ROW + GAP));
    top += card.rows.length * (ROW + GAP) + 22;
    return rulesOf(card).reduce((below, text) => paragraph(text, below, NOTE), top);
  }

  // Once to measure. Giving the canvas its size then wipes it.
  const height = Math.ceil(words()) + MARGIN;
  Object.assign(pen.canvas, { width: WIDTH, height });
  paintGround(pen, height);
  write(pen, "Polarity", MARGIN, 88, 300, { size: 46, colour: "ivory", display: true });
  write(pen, dateOf(card), WIDTH - MARGIN, 88, 600, { size: 30, colour: "brass", align: "right" });
  pen.drawImage(art, (WIDTH - ART.width) / 2, ART.top, ART.width, ART.height);
  words();
  return pen.canvas;
}

async function pictureOfMat(): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(<HeroArt />, holder);
  const svg = holder.firstElementChild as SVGElement;
  // Firefox draws no SVG that lacks a size.
  svg.setAttribute("width", String(ART.width));
  svg.setAttribute("height", String(ART.height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

function paintGround(pen: Pen, height: number): void {
  const lamp = pen.createRadialGradient(WIDTH / 2, 280, 0, WIDTH / 2, 280, 820);
  lamp.addColorStop(0, "#27403f");
  lamp.addColorStop(1, ofPage("night"));
  pen.fillStyle = lamp;
  pen.fillRect(0, 0, WIDTH, height);
  // Stitched, like the hem of the mat.
  pen.save();
  pen.strokeStyle = `${ofPage("brass")}70`;
  pen.lineWidth = 2;
  pen.setLineDash([10, 8]);
  pen.beginPath();
  pen.roundRect(26, 26, WIDTH - 52, height - 52, 26);
  pen.stroke();
  pen.restore();
}

function paintRow(pen: Pen, { rank, name, detail, score, colour }: CardRow, top: number): void {
  const [middle, left, room] = [top + ROW / 2, MARGIN + 104, INNER - 290];
  const [accent, ink] = rank === 1 ? ["brass", "brass"] : ["faint", "ivory"];
  pen.save();
  pen.beginPath();
  pen.roundRect(MARGIN, top, INNER, ROW, 22);
  pen.fillStyle = rank === 1 ? `${ofPage("brass")}24` : "#ffffff0d";
  pen.fill();
  pen.strokeStyle = ofPage(rank === 1 ? "brass" : "line");
  pen.lineWidth = 2;
  pen.stroke();
  pen.clip(); // A name can stack accents far above its line.
  const figure = { display: true, align: "center" } as const;
  write(pen, String(rank), MARGIN + 54, middle, 70, { ...figure, size: 44, colour: accent });
  const named: Style = { size: 40, colour: "ivory", weight: 600 };
  write(pen, isolated(name), left, detail ? middle - 18 : middle, room, named);
  if (colour) paintChip(pen, colour, left + 11, middle + 26);
  const indent = colour ? 32 : 0;
  write(pen, detail, left + indent, middle + 26, room - indent, { size: 26, colour: "muted" });
  const points: Style = { ...figure, size: 60, colour: ink, align: "right" };
  write(pen, score, WIDTH - MARGIN - 34, middle, 135, points);
  pen.restore();
}

function paintChip(pen: Pen, colour: Colour, x: number, y: number): void {
  pen.beginPath();
  pen.arc(x, y, 10, 0, 2 * Math.PI);
  pen.fillStyle = colour === "white" ? ofPage("ivory") : "#0b0c0e";
  pen.fill();
  pen.strokeStyle = ofPage("muted");
  pen.stroke();
}
