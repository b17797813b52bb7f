// A dropped file as the JPEGs that are kept. The window does it, since it has the decoders and is
// sandboxed. Drawing a photograph anew also leaves behind where and by whom it was taken.
import type { NewPicture } from '#club/pictures/pictures';
import { keptSize, megabytes, PICTURE_LIMITS, type Size } from '#engine/pictures/vocabulary';
import { jpegOf, paperOf, Unfit } from './drawing';

const SIGNATURES = { 'image/jpeg': '\xff\xd8\xff', 'image/png': '\x89PNG' };
/** A PDF's signature may come after some other bytes. */
const HEAD_BYTES = 1024;

/** `room` is how many more pictures this drop may bring. */
export async function picturesIn(file: File, room: number): Promise<NewPicture[]> {
  const { name, size } = file;
  if (size > PICTURE_LIMITS.fileBytes) {
    throw new Unfit('too-large', { limit: megabytes(PICTURE_LIMITS.fileBytes) });
  }
  // A folder cannot even be read.
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer());
  const start = String.fromCharCode(...new Uint8Array(head));
  const [type] = Object.entries(SIGNATURES).find(([, sign]) => start.startsWith(sign)) ?? [];

  if (type) {
    if (room < 1) throw new Unfit('too-many', { limit: PICTURE_LIMITS.atOnce });
    return [{ name, bytes: await scaled(new Blob([file], { type })) }];
  }
  if (!start.includes('%PDF-')) throw new Unfit('not-a-picture');
  const { pagesOf } = await import('./pdf-pages');
  return (await pagesOf(file, room)).map((bytes) => ({ name, bytes, isPage: true }));
}

async function scaled(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const size = await sizeOf(blob);
  if (size.width * size.height > PICTURE_LIMITS.filePixels) {
    throw new Unfit('too-many-pixels', { limit: PICTURE_LIMITS.filePixels / 1e6 });
  }
  const { width, height } = keptSize(size, 1);
  const bitmap = await createImageBitmap(blob, {
    imageOrientation: 'from-image',
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'high',
  });
  const paper = paperOf({ width, height });
  paper.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return jpegOf(paper.canvas);
}

/** The right way up. An image knows its size before it is decoded, which may take gigabytes. */
export function sizeOf(blob: Blob): Promise<Size> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = reject;
    reader.onload = () => (image.src = String(reader.result));
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    reader.readAsDataURL(blob);
  });
}
