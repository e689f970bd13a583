import type { DiscSet, Feel } from "../../src/api/types";

export const SET = { diameter: 30, thickness: 5, circle: 400 } as DiscSet;

export const feelAt = (height: number, discs = [7]) => ({ height, discs, cushion: 0 }) as Feel;
