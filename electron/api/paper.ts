import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { refuseIfClub } from '#club/disk';
import { fileNameFor } from '#club/file-names';
import { refuse } from '#engine/refusal';
import { action } from './command';
import type { Host } from './host';
import { nothing, typed } from './inputs';

/** Gives the name of the file, or null if the user cancels. */
async function savePdf(host: Host, { title }: { title: string }): Promise<string | null> {
  const kinds = [{ name: 'PDF', extensions: ['pdf'] }];
  const file = await host.pickSavePath(fileNameFor(title, 'pdf'), kinds);
  if (!file) return null;
  refuseIfClub(file);
  const name = path.basename(file);
  const pdf = await host.pageAsPdf();
  try {
    fs.writeFileSync(file, pdf);
  } catch {
    refuse('paper.not-saved', { name });
  }
  return name;
}

export const paperCommands = {
  'paper.print': action(nothing, (host) => host.printPage()),
  'paper.savePdf': action(z.object({ title: typed }), savePdf),
};
