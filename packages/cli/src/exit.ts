export const ExitCode = { fine: 0, content: 1, usage: 2, fault: 3 } as const;

/** Bad usage, or a path that cannot be read or written. It is shown without a stack trace. */
export class UsageError extends Error {}
