export const ExitCode = { fine: 0, content: 1, usage: 2, fault: 3 } as const;

/** Ends the command with a message on standard error, and no stack trace. */
export abstract class Refusal extends Error {
  abstract readonly exitCode: number;
}

/** Bad usage, or a path that cannot be read or written. */
export class UsageError extends Refusal {
  readonly exitCode = ExitCode.usage;
}

/** The content is at fault. */
export class ContentRefusal extends Refusal {
  readonly exitCode = ExitCode.content;
}
