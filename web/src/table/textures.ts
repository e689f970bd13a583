import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";

/** The same cloth on every load: Lehmer's generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    // The remainder, as `%` is slow for numbers past 32 bits.
    state *= 48271;
    state -= 2147483647 * Math.floor(state / 2147483647);
    return state / 2147483647;
  };
}

const CHANNELS = 4;

/** `pixels` are red, green, blue and alpha in turn, row by row. */
function tile(size: number, pixels: Uint8ClampedArray): DataTexture {
  const texture = new DataTexture(new Uint8Array(pixels.buffer), size, size);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/**
 * A plain weave, in which each thread swells and thins along its length. The table waits for its
 * quarter of a million pixels, so nothing is allocated for each.
 */
export function weaveTexture(): DataTexture {
  const [size, pitch] = [512, 8];
  const random = seeded(1986);
  const slubs = new Float32Array((2 * size * size) / pitch);
  for (let start = 0; start < slubs.length; start += size) {
    const [shade, phase, waves] = [random() - 0.5, 7 * random(), Math.ceil(4 * random())];
    for (let along = 0; along < size; along++)
      slubs[start + along] =
        0.12 * shade + 0.07 * Math.sin(phase + (2 * Math.PI * waves * along) / size);
  }
  const humps = Array.from({ length: size }, (_, at) =>
    Math.sin((Math.PI * ((at % pitch) + 0.5)) / pitch),
  );
  const pixels = new Uint8ClampedArray(CHANNELS * size * size);
  for (let y = 0; y < size; y++) {
    const row = Math.floor(y / pitch);
    for (let x = 0; x < size; x++) {
      const column = Math.floor(x / pitch);
      const warpOnTop = (column + row) % 2 === 0;
      const across = warpOnTop ? x : y;
      const along = warpOnTop ? y : x;
      const slub = slubs[size * (warpOnTop ? 2 * column : 2 * row + 1) + along] ?? 0;
      const relief = (humps[across] ?? 0) * (0.55 + 0.45 * (humps[along] ?? 0));
      pixels[CHANNELS * (y * size + x)] =
        255 * (0.22 + 0.52 * relief + slub + 0.14 * (random() - 0.5));
    }
  }
  return tile(size, pixels);
}

export function grainTexture(): DataTexture {
  const [size, random] = [128, seeded(52)];
  const pixels = new Uint8ClampedArray(CHANNELS * size * size);
  for (let at = 0; at < pixels.length; at++) if (at % CHANNELS < 3) pixels[at] = 255 * random();
  return tile(size, pixels);
}
