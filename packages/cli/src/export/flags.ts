import { type ExportOption, exportFormats, exportOptions } from '@shamble/convert';
import { unique } from '@shamble/schema/internal';
import { Option } from 'commander';
import { wholeNumber } from '../options.ts';

export function formatFlag(): Option {
  const ids = unique(exportFormats.map(({ id }) => id));
  return inAnyCase(new Option('--to <format>', 'what to write'), ids).makeOptionMandatory();
}

/** A flag for each option of the table of exports. Its help names the formats that take it. */
export function optionFlags(): Option[] {
  return Object.entries(exportOptions).map(([key, option]) => {
    const takers = exportFormats.filter(({ options }) => options.some((one) => one === key));
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return flagFor(name, unique(takers.map(({ id }) => id)).join(', '), option);
  });
}

function flagFor(name: string, formats: string, option: ExportOption): Option {
  const help = `${formats}: ${option.help}`;
  switch (option.type) {
    case 'choice':
      return inAnyCase(new Option(`--${name} <${name}>`, help), Object.keys(option.choices));
    case 'switch':
      return option.isOn
        ? new Option(`--no-${name}`, `${formats}: leave out ${option.help}`)
        : new Option(`--${name}`, help);
    case 'number':
      return new Option(`--${name} <${option.unit}>`, help).argParser(
        wholeNumber(option.least, option.most),
      );
    case 'text':
      return new Option(`--${name} <${option.unit}>`, help);
  }
}

function inAnyCase(option: Option, choices: readonly string[]): Option {
  const { parseArg } = option.choices(choices);
  return option.argParser((value, previous) => parseArg?.(value.toLowerCase(), previous));
}
