// What is printed is the main window's own page, so the preview and the paper cannot differ.
import { refuse } from '#engine/refusal';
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
