/** When it matches, the camera cuts instead of gliding, and nothing replays unasked. */
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
