/** A JPEG as far as the main process can tell, which never decodes one. Each seed gives another. */
export function fakeJpeg(seed: number, length = 20_000, { width = 1500, height = 2000 } = {}) {
  const bytes = Buffer.alloc(length, `picture ${seed};`);
  bytes.set([0xff, 0xd8, 0xff, 0xe0, 0, 4, 0, 0, 0xff, 0xc0, 0, 17, 8]);
  bytes.writeUInt16BE(height, 13);
  bytes.writeUInt16BE(width, 15);
  bytes.writeUInt16BE(0xffd9, length - 2);
  return bytes;
}
