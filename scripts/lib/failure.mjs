/** A failure that the user can mend, shown without a stack trace. */
export class Failure extends Error {}

/** @param {() => Promise<void> | void} script */
export async function reportFailures(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
