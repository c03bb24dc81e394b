import { checks } from '@shamble/lint';
import { guess } from '@shamble/schema/internal';
import { Command } from 'commander';
import { UsageError } from '../exit.ts';
import { checkIndex, checkPage } from '../explain/check-page.ts';
import { colorsFor, print } from '../terminal.ts';

export const command = new Command('explain')
  .description("say what a code in the validator's messages means, with an example")
  .argument('[code]', 'such as unknown-id; without one, all are listed')
  .action((given: string | undefined) => {
    const colors = colorsFor(process.stdout);
    if (given === undefined) return print(checkIndex(colors));
    // Messages show the code in brackets, which may be copied along.
    const wanted = given.replace(/^\[|\]$/g, '').toLowerCase();
    const check = checks.find(({ code }) => code === wanted);
    if (check) return print(checkPage(check, colors));
    const meant = guess(
      wanted,
      checks.map(({ code }) => code),
    );
    const advice = meant ? `Did you mean "${meant.name}"?` : '"shamble explain" lists them all.';
    throw new UsageError(`No check has the code "${given}". ${advice}`);
  });
