/** What to say beside the work, with a download, where `requestPersistence` is refused. */
export const NOT_PERSISTENT = 'This browser may clear what is saved here.';

let answer: Promise<boolean> | undefined;

async function ask(): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    // A page served without HTTPS has no `navigator.storage`.
    return false;
  }
}

/**
 * Asks the browser, once a page, never to clear this site's data by itself, and says whether it
 * agrees. Firefox puts the question to the user, so ask only when there is work to keep.
 */
export function requestPersistence(): Promise<boolean> {
  answer ??= ask();
  return answer;
}
