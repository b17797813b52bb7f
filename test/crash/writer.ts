// Runs commands and mishaps until it is killed, and acknowledges each. Usage: writer FOLDER FIRST
import fs from 'node:fs';
import { launch, mishapAt, runMishap } from './mishaps';
import { newStream } from './stream';

const [folder, first] = process.argv.slice(2);
const { options, turnTo, runCommand } = newStream();
const { session, lastClub } = launch(folder, options);
session.open(lastClub);

for (let number = Number(first), opened; ; number++) {
  turnTo(number);
  // The backup that the app makes just after opening, for which these steps would not wait.
  if (opened !== session.file && !session.file.image) {
    session.file.recent.noteBackup((await session.backups.take(session.club(), 'opening')).mark);
  }
  opened = session.file;
  if (mishapAt(number)) await runMishap(session, folder, number);
  else runCommand(session.club(), number);
  fs.writeSync(1, `${number}\n`);
}
