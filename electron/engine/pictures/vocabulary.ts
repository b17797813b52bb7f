const MEGABYTE = 2 ** 20;

export const PICTURE_LIMITS = {
  /** Of a file that is dropped. */
  fileBytes: 50 * MEGABYTE,
  filePixels: 120e6,
  /** Pictures, or pages of a PDF, in one drop. */
  atOnce: 100,
  /** As it is kept: an A4 sheet at 175 dots an inch. */
  pixels: 3e6,
  side: 8000,
  bytes: 4 * MEGABYTE,
  /** A stick formatted as FAT holds no file of 4 GB, and results must still find room. */
  clubBytes: 3 * 2 ** 30,
  caption: 200,
} as const;

export function megabytes(bytes: number): number {
  return Math.round(bytes / MEGABYTE);
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The largest size of that shape that is kept. With `most`, it grows by no more than that factor. */
export function keptSize({ width, height }: Size, most = Infinity): Size {
  const scale = Math.min(
    most,
    Math.sqrt(PICTURE_LIMITS.pixels / (width * height)),
    PICTURE_LIMITS.side / Math.max(width, height),
  );
  const scaled = (side: number): number => Math.max(1, Math.floor(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

export function turnedSize({ width, height, turns }: Size & { readonly turns: number }): Size {
  return turns % 2 === 0 ? { width, height } : { width: height, height: width };
}

/** Where the app's own protocol serves a picture of the open club. */
export const PICTURE_ADDRESS = 'app://circolo/pictures/';
