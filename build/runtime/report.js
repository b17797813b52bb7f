/** A failure to set up that the user can mend: it is shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Standard output belongs to the command's results, so the launcher talks on standard error.
 * @param {string} message
 * @returns {void}
 */
export function report(message) {
  process.stderr.write(`circolo: ${message}\n`);
}

/**
 * Runs a launcher script and exits with its status.
 * @param {() => Promise<number>} script
 * @returns {Promise<void>}
 */
export async function exitWith(script) {
  try {
    process.exitCode = await script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    report(error.message);
    process.exitCode = 1;
  }
}
