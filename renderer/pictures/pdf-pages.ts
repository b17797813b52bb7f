import {
  getDocument,
  GlobalWorkerOptions,
  OPS,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import dingbats from 'pdfjs-dist/standard_fonts/FoxitDingbats.pfb?url&inline';
import symbols from 'pdfjs-dist/standard_fonts/FoxitSymbol.pfb?url&inline';
import jbig2 from 'pdfjs-dist/wasm/jbig2.wasm?url&inline';
import openjpeg from 'pdfjs-dist/wasm/openjpeg.wasm?url&inline';
import { keptSize, PICTURE_LIMITS } from '#engine/pictures/vocabulary';
import { jpegOf, paperOf, Unfit } from './drawing';

GlobalWorkerOptions.workerSrc = workerUrl;

/** Decoders for what scanners write, and the two standard fonts for which a system has no like. */
const BUNDLED: Readonly<Record<string, string>> = {
  'jbig2.wasm': jbig2,
  'openjpeg.wasm': openjpeg,
  'FoxitDingbats.pfb': dingbats,
  'FoxitSymbol.pfb': symbols,
};

/** The window may fetch nothing, so the library is handed what it would. */
class BundledData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const [, base64] = BUNDLED[filename]?.split(',') ?? [];
    if (!base64) throw new Error(`${filename} is not bundled`);
    return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  }
}

/** Each page as a JPEG, if there are at most `room` of them. */
export async function pagesOf(file: File, room: number): Promise<Uint8Array<ArrayBuffer>[]> {
  const loading = getDocument({
    data: await file.arrayBuffer(),
    BinaryDataFactory: BundledData,
    useWorkerFetch: false,
    maxImageSize: PICTURE_LIMITS.filePixels,
    stopAtErrors: true,
    verbosity: 0,
  });
  try {
    const pdf = await loading.promise;
    if (pdf.numPages > room) throw new Unfit('too-many', { limit: PICTURE_LIMITS.atOnce });
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const natural = page.getViewport({ scale: 1 });
      const size = keptSize(natural);
      const paper = paperOf(size);
      const { canvas } = paper;
      const viewport = page.getViewport({ scale: size.width / natural.width });
      // Printing does not wait for the screen, which a window in the background never draws.
      await page.render({ canvas, viewport, intent: 'print' }).promise;
      if (isBlank(paper) && (await hasLostScan(page))) throw new Unfit('unreadable');
      page.cleanup();
      pages.push(await jpegOf(canvas));
    }
    return pages;
  } catch (error) {
    throw error instanceof Error && error.name === 'PasswordException'
      ? new Unfit('locked')
      : error;
  } finally {
    await loading.destroy();
  }
}

function isBlank(paper: CanvasRenderingContext2D): boolean {
  const { width, height } = paper.canvas;
  return paper.getImageData(0, 0, width, height).data.every((level) => level === 255);
}

/** The library leaves out an image that it cannot decode, and draws the page without complaint. */
async function hasLostScan(page: PDFPageProxy): Promise<boolean> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const images = fnArray.flatMap((operation, at) => {
    if (operation !== OPS.paintImageXObject) return [];
    const id: string = argsArray[at][0];
    const decoded = id.startsWith('g_') ? page.commonObjs : page.objs;
    return new Promise((resolve) => decoded.get(id, resolve));
  });
  return (await Promise.all(images)).includes(null);
}
