// The ways in which the system hands the app a club file.
import path from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { CLUB_EXTENSION } from '#club/club-file';

const handOverSchema = z.object({ file: z.string().optional() });

const named = process.argv.findLast((arg) => arg.toLowerCase().endsWith(`.${CLUB_EXTENSION}`));
let waiting = named && path.resolve(named);
let receive = (file: string | undefined): void => {
  waiting = file ?? waiting;
};

/** False in a second launch, which has then handed its file to the first. */
export function claimSingleInstance(): boolean {
  // macOS sends this before the app is ready.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive(file);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    receive(handOverSchema.safeParse(data).data?.file);
  });
  return app.requestSingleInstanceLock({ file: waiting });
}

/** Calls `open` at once with the file of this launch, or else `fallback`, and at each later one. */
export function onClubHandedOver(
  fallback: string | null,
  open: (file: string | undefined) => void,
): void {
  receive = open;
  open(waiting ?? fallback ?? undefined);
}
