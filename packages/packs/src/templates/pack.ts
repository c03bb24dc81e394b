import { deckTemplate } from './deck.ts';
import type { Edition } from './edition.ts';
import { missionTemplate } from './mission.ts';
import { header, type Naming } from './naming.ts';

const WORKFLOW = `# Checks the pack on every push and pull request.
# Shamble is on no registry, so say where to get it. Either commit the command's tarball as
# .github/shamble.tgz, or set the repository variable SHAMBLE_SOURCE to git+https://… of Shamble.
name: Shamble

on: [push, pull_request]

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install Shamble
        env:
          SOURCE: \${{ vars.SHAMBLE_SOURCE || './.github/shamble.tgz' }}
        run: npm install --prefix "$RUNNER_TEMP/shamble" "$SOURCE"
      - name: Validate
        run: |
          "$RUNNER_TEMP/shamble/node_modules/.bin/shamble" validate . --strict --format github
`;

const README = `# A Shamble pack

| Path | Holds |
| --- | --- |
| \`pack.yaml\` | The pack's name, and the packs that it builds on |
| \`missions/\` | One file for each mission |
| \`decks/\` | The pack's own cards |
| \`.github/workflows/shamble.yml\` | The check on pull requests; its first lines say how to set it up |

\`\`\`sh
shamble validate .
shamble new mission missions/second-night.yaml
\`\`\`
`;

/** The files of a starter pack, by their paths inside it. */
export function packTemplate(
  naming: Naming,
  edition: Edition = 'zombicide-1e',
): Map<string, string> {
  const manifest = `${header('pack', naming)}
description: Say in a sentence what the pack holds.
uses: [${edition}] # the packs that all its files build on
`;
  return new Map([
    ['pack.yaml', manifest],
    [
      'missions/first-night.yaml',
      missionTemplate({ id: 'first-night', title: 'First Night' }, edition),
    ],
    ['decks/tool-shed.yaml', deckTemplate({ id: 'tool-shed', title: 'Tool Shed' }, edition)],
    ['README.md', README],
    ['.github/workflows/shamble.yml', WORKFLOW],
  ]);
}
