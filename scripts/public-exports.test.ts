import ts from 'typescript';
import { expect, test } from 'vitest';
import { libraries } from './lib/libraries.ts';

// A line may be added with `vitest run scripts/public-exports --update`. Removing one breaks somebody's code.
test('the libraries export what they promised', async () => {
  const entries = libraries().flatMap((library) => library.entries);
  const program = ts.createProgram(
    entries.map(({ source }) => source),
    { module: ts.ModuleKind.Preserve, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const kindOf = (symbol) => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return target.flags & ts.SymbolFlags.Value ? '' : 'type ';
  };
  const lines = entries.flatMap(({ specifier, source }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)))
      .map((symbol) => `${specifier} ${kindOf(symbol)}${symbol.name}\n`)
      .sort(),
  );
  await expect(lines.join('')).toMatchFileSnapshot('public-exports.txt');
});

test.each(libraries())('$manifest.name packs every entry point', ({ manifest }) => {
  const built = Object.entries(manifest.exports).map(([path, file]) => [
    path,
    file.replace('./src/', './dist/').replace(/\.ts$/, '.js'),
  ]);
  expect(manifest.publishConfig.exports).toEqual(Object.fromEntries(built));
});
