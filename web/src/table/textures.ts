import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";

/** The same cloth on every load: Lehmer's generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function tile(size: number, level: (x: number, y: number) => number[]): DataTexture {
  const pixels = new Uint8ClampedArray(size * size * 4);
  for (let index = 0; index < size * size; index++) {
    const levels = level(index % size, Math.floor(index / size));
    pixels.set(
      levels.map((value) => 255 * value),
      4 * index,
    );
  }
  const texture = new DataTexture(new Uint8Array(pixels.buffer), size, size);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** A plain weave, in which each thread swells and thins along its length. */
export function weaveTexture(): DataTexture {
  const [size, pitch] = [512, 8];
  const random = seeded(1986);
  const threads = Array.from({ length: (2 * size) / pitch }, () => {
    const [shade, phase, waves] = [random() - 0.5, 7 * random(), Math.ceil(4 * random())];
    return (along: number) =>
      0.12 * shade + 0.07 * Math.sin(phase + (2 * Math.PI * waves * along) / size);
  });
  const hump = (at: number) => Math.sin((Math.PI * ((at % pitch) + 0.5)) / pitch);
  return tile(size, (x, y) => {
    const [column, row] = [Math.floor(x / pitch), Math.floor(y / pitch)];
    const warpOnTop = (column + row) % 2 === 0;
    const [across, along] = warpOnTop ? [x, y] : [y, x];
    const slub = threads[warpOnTop ? 2 * column : 2 * row + 1]?.(along) ?? 0;
    return [
      0.22 + 0.52 * hump(across) * (0.55 + 0.45 * hump(along)) + slub + 0.14 * (random() - 0.5),
    ];
  });
}

export function grainTexture(): DataTexture {
  const random = seeded(52);
  return tile(128, () => [random(), random(), random()]);
}
