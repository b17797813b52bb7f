import type { Size } from '#engine/pictures/vocabulary';
import type { MessageParams } from '#engine/refusal';

const JPEG_QUALITY = 0.8;

/** Why a file gives no picture. Whoever catches it adds the file's name. */
export class Unfit extends Error {
  constructor(
    readonly reason: KeyUnder<'pictures.errors'>,
    readonly params: MessageParams = {},
  ) {
    super(reason);
  }
}

/** White, since a JPEG would make black of what is transparent. */
export function paperOf(size: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), size);
  const paper = canvas.getContext('2d', { willReadFrequently: true });
  if (!paper) throw new Unfit('unreadable');
  paper.fillStyle = '#fff';
  paper.fillRect(0, 0, size.width, size.height);
  return paper;
}

export async function jpegOf(canvas: HTMLCanvasElement): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY),
  );
  if (!blob) throw new Unfit('unreadable');
  return new Uint8Array(await blob.arrayBuffer());
}
