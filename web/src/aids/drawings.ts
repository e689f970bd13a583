/** Each overlay as something for the scene. Every number in them comes from the server. */

import {
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { DiscSet, FieldLines, Hint, LeanerRisks, LeanSpots, Stack } from "../api/types";
import { towards } from "../fingers/geometry";
import { ARROW, BADGES, INK, RISKS } from "./badges";

export interface Drawing {
  object: Object3D;
  dispose(): void;
}

const BADGE_PIXELS = 96;
/** After the mat's own decals, before the discs. */
const ON_THE_MAT = -0.5;

const disposing =
  (...parts: { dispose(): void }[]) =>
  () => {
    for (const part of parts) part.dispose();
  };

export function drawField({ lines }: FieldLines): Drawing {
  const ends = lines.flatMap((line) => line.slice(1).flatMap((to, at) => [line[at] ?? to, to]));
  const geometry = new LineSegmentsGeometry().setPositions(ends.flat());
  const material = new LineMaterial({
    color: "#0d4f86",
    linewidth: 1.2,
    opacity: 0.6,
    transparent: true,
    depthWrite: false,
  });
  return { object: new LineSegments2(geometry, material), dispose: disposing(geometry, material) };
}

export function drawLeans({ spots, spread }: LeanSpots): Drawing {
  function sectors(margin: number, color: string, order: number) {
    const corners = spots.flatMap((spot) => {
      const half = spread / 2 + margin - 1.5;
      const at = (turn: number, reach: number) => towards(spot, spot.bearing + turn, reach);
      const [near, far] = [spot.nearest - margin, spot.farthest + margin];
      const [a, b, c, d] = [at(-half, near), at(-half, far), at(half, far), at(half, near)];
      return [a, b, c, a, c, d].flatMap(({ x, y }) => [x, y, 0]);
    });
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new Float32BufferAttribute(corners, 3));
    const look = { color, opacity: 0.85, transparent: true, depthWrite: false, side: DoubleSide };
    const mesh = new Mesh(geometry, new MeshBasicMaterial(look));
    mesh.renderOrder = order;
    return mesh;
  }
  // A dark edge, so that they stand out from the cloth by more than their hue.
  const meshes = [sectors(1, "#14594a", ON_THE_MAT), sectors(0, "#8ff5d6", ON_THE_MAT + 0.1)];
  const parts = meshes.flatMap((mesh) => [mesh.geometry, mesh.material]);
  return { object: new Group().add(...meshes), dispose: disposing(...parts) };
}

export function drawRisks(set: DiscSet, { leaners }: LeanerRisks): Drawing {
  const drawings = RISKS.map((risk) => {
    const stacks = leaners.filter((each) => each.risk === risk).map((each) => each.stack);
    return drawBadges(BADGES[risk], stacks, 0.75 * set.diameter, 0.3 * set.diameter);
  });
  const object = new Group().add(...drawings.map((each) => each.object));
  return { object, dispose: disposing(...drawings) };
}

export const drawArrow = (set: DiscSet, { stacks }: Hint) =>
  drawBadges(ARROW, stacks.slice(0, 1), 1.2 * set.diameter, 0.5 * set.diameter);

/** Each faces the camera, with its foot `lift` above a stack's centre. */
function drawBadges(badge: typeof ARROW, stacks: Stack[], size: number, lift: number): Drawing {
  const map = badgeTexture(badge);
  const material = new SpriteMaterial({ map, depthTest: false });
  const object = new Group();
  for (const { centre } of stacks) {
    const sprite = new Sprite(material);
    sprite.center.set(0.5, 0);
    sprite.position.set(centre[0], centre[1], centre[2] + lift);
    sprite.scale.setScalar(size);
    sprite.renderOrder = 2;
    object.add(sprite);
  }
  return { object, dispose: disposing(map, material) };
}

function badgeTexture({ fill, shape, sign }: typeof ARROW): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = BADGE_PIXELS;
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.scale(BADGE_PIXELS / 24, BADGE_PIXELS / 24);
    Object.assign(pen, { fillStyle: fill, strokeStyle: INK, lineCap: "round", lineJoin: "round" });
    pen.fill(new Path2D(shape));
    pen.lineWidth = 1.4;
    pen.stroke(new Path2D(shape));
    pen.lineWidth = 2.2;
    pen.stroke(new Path2D(sign));
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}
