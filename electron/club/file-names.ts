import { tidyName } from '#engine/text';

const LONGEST_STEM = 60;
/** Windows keeps these for devices, whatever follows a dot. */
const RESERVED = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]|) *(\.|$)/i;

/** A name made safe to be a file's or a folder's, on every system. */
export function fileStemFor(name: string): string {
  const stem = tidyName(name.replace(/[<>:"/\\|?*]/g, ' '))
    .slice(0, LONGEST_STEM)
    .toWellFormed()
    .replace(/^[. ]+|[. ]+$/g, '');
  return RESERVED.test(stem) ? `Circolo ${stem}`.trim() : stem;
}

export function fileNameFor(name: string, extension: string): string {
  return `${fileStemFor(name)}.${extension}`;
}

/** The path of the first copy, counting from 1, that is not taken. */
export function firstFreePath(
  pathOf: (copy: number) => string,
  isTaken: (path: string) => boolean,
): string {
  let copy = 1;
  while (isTaken(pathOf(copy))) copy++;
  return pathOf(copy);
}
