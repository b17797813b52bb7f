// What is printed is the main window's own page, so the preview and the paper cannot differ.
import { BrowserWindow, nativeImage } from 'electron';
import { refuse } from '#engine/refusal';
import { whileServed } from './protocol';
import { mainWindow } from './windows';

/** Opens the system's print dialog. False if the user cancels. */
export async function printPage(): Promise<boolean> {
  const failure = await new Promise<string | null>((resolve) => {
    mainWindow().webContents.print({ pageSize: 'A4' }, (printed, cause) =>
      resolve(printed ? null : cause),
    );
  });
  if (failure !== null && !/cancel/i.test(failure)) refuse('paper.not-printed');
  return failure === null;
}

export function pageAsPdf(): Promise<Uint8Array> {
  return mainWindow().webContents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true });
}

/** For a book, which is a document of its own. Its window is never shown, and may ask nothing. */
export async function htmlAsPdf(html: string): Promise<Uint8Array> {
  const window = new BrowserWindow({
    show: false,
    webPreferences: { sandbox: true, javascript: false, spellcheck: false },
  });
  try {
    await whileServed(html, (url) => window.loadURL(url));
    return await window.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    window.destroy();
  }
}

const JPEG_QUALITY = 80;

export function shrinkJpeg(jpeg: Buffer, side: number): Uint8Array | undefined {
  const image = nativeImage.createFromBuffer(jpeg);
  if (image.isEmpty()) return undefined;
  const { width, height } = image.getSize();
  if (Math.max(width, height) <= side) return jpeg;
  return image.resize(width > height ? { width: side } : { height: side }).toJPEG(JPEG_QUALITY);
}
