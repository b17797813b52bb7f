import { addPictures, jpegOf, listPictures } from '#club/pictures/pictures';
import { run } from './club';

/** A JPEG as far as the main process can tell, which never decodes one. Each seed gives another. */
export function fakeJpeg(seed: number, length = 20_000, { width = 1500, height = 2000 } = {}) {
  const bytes = Buffer.alloc(length, `picture ${seed};`);
  bytes.set([0xff, 0xd8, 0xff, 0xe0, 0, 4, 0, 0, 0xff, 0xc0, 0, 17, 8]);
  bytes.writeUInt16BE(height, 13);
  bytes.writeUInt16BE(width, 15);
  bytes.writeUInt16BE(0xffd9, length - 2);
  return bytes;
}

export function addFakes(club, owner, seeds: number[], length?: number) {
  const pictures = seeds.map((seed) => ({ name: `${seed}.jpg`, bytes: fakeJpeg(seed, length) }));
  return run(club, addPictures, { owner, pictures }).pictureIds;
}

/** The seed of each picture whose bytes are whole, and null for any other. */
export function seedsOf(club, owner) {
  return listPictures(club, owner).map(({ digest }) => {
    const bytes = jpegOf(club, digest);
    const seed = Number(/picture (\d+);/.exec(bytes?.toString('latin1', 0, 80) ?? '')?.[1]);
    return bytes?.equals(fakeJpeg(seed, bytes.length)) ? seed : null;
  });
}
