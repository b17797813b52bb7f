// Runs commands until it is killed, and acknowledges each. Usage: writer FILE FIRST
import fs from 'node:fs';
import { openStream } from './stream';

const [file, first] = process.argv.slice(2);
const { runCommand } = openStream(file!);

for (let number = Number(first); ; number++) {
  runCommand(number);
  fs.writeSync(1, `${number}\n`);
}
