import { ContentError } from '@shamble/schema';

export { ContentError };

/** Rules that keep setting one another off. */
export class RuleLoopError extends ContentError {
  override readonly name: string = 'RuleLoopError';
  readonly chain: readonly string[];

  constructor(chain: readonly string[]) {
    super(`These rules set one another off without end: ${chain.join(' → ')}`);
    this.chain = chain;
  }
}
