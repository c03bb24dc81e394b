/** Past these a file is refused, so that no input can exhaust time or memory. */
export const limits = {
  /** Size of one file, and of all its text once each alias is written out. */
  bytes: 1024 * 1024,
  /** A picture or a font, and all the files of a zip once unpacked. */
  packBytes: 64 * 1024 * 1024,
  /** Lists and maps inside one another. */
  depth: 64,
  /** Keys and values in one file, counting what each alias stands for. */
  values: 100_000,
  /** Cards in an export that holds every copy, such as sheets to print. */
  copies: 5000,
  /** Problems of shape reported for one file. */
  problems: 200,
} as const;
