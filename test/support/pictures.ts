import { addPictures, jpegOf, listPictures } from '#club/pictures/pictures';
import { run } from './club';
import { fakeJpeg } from './fake-jpeg';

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
