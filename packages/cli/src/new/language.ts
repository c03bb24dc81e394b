import { parse } from 'node:path';
import { wordingToTranslate } from '@shamble/render';
import { contentSchemas, FORMAT } from '@shamble/schema';
import { writeYaml } from '@shamble/schema/yaml';
import { UsageError } from '../exit.ts';

/** A language's file, with all that there is to translate in English. Its name gives the code. */
export function languageStarter(path: string, title: string | undefined): Map<string, string> {
  const { name: tag } = parse(path);
  if (!contentSchemas.language.shape.language.safeParse(tag).success)
    throw new UsageError(
      'Name the file by its language, as in `shamble new language de` or `pt-BR`.',
    );
  const name = title ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  const file = {
    format: FORMAT,
    kind: 'language',
    id: tag,
    title: name,
    ...wordingToTranslate(tag),
  };
  return new Map([[path, writeYaml(file)]]);
}
