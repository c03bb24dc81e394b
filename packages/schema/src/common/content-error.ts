/** Content that cannot be read or played. The message is written for its author. */
export class ContentError extends Error {
  override readonly name: string = 'ContentError';
}
