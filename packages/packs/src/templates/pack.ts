import { deckTemplate } from './deck.ts';
import { isEdition, type TemplateGame } from './edition.ts';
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install Shamble
        env:
          SOURCE: \${{ vars.SHAMBLE_SOURCE || './.github/shamble.tgz' }}
        run: npm install --allow-git=all --prefix "$RUNNER_TEMP/shamble" "$SOURCE"
      - name: Validate
        run: |
          "$RUNNER_TEMP/shamble/node_modules/.bin/shamble" validate . --strict --format github
`;

function readme(game: TemplateGame): string {
  const content = isEdition(game)
    ? '`missions/` | One file for each mission'
    : "`decks/` | The pack's own cards";
  const next = isEdition(game) ? 'mission missions/second-night' : 'deck decks/more-cards';
  return `# A Shamble pack

| Path | Holds |
| --- | --- |
| \`pack.yaml\` | The pack's name, and the packs that it builds on |
| ${content} |
| \`.github/workflows/shamble.yml\` | The check on pull requests; its first lines say how to set it up |

\`\`\`sh
shamble validate .
shamble new ${next}.yaml
\`\`\`
`;
}

/** A Zombicide pack gets no deck, whose cards would be shuffled into each of its missions. */
function contentOf(game: TemplateGame): [path: string, text: string] {
  return isEdition(game)
    ? [
        'missions/first-night.yaml',
        missionTemplate({ id: 'first-night', title: 'First Night' }, game),
      ]
    : ['decks/first-cards.yaml', deckTemplate({ id: 'first-cards', title: 'First Cards' }, game)];
}

/** The manifest of a starter pack and its content, by their paths inside it. */
export function packContent(
  naming: Naming,
  game: TemplateGame = 'zombicide-1e',
): [path: string, text: string][] {
  const manifest = `${header('pack', naming)}
description: Say in a sentence what the pack holds.
uses: [${game}] # the packs that all its files build on
`;
  return [['pack.yaml', manifest], contentOf(game)];
}

/** The files of a starter pack that is a repository by itself. */
export function packTemplate(
  naming: Naming,
  game: TemplateGame = 'zombicide-1e',
): Map<string, string> {
  return new Map([
    ...packContent(naming, game),
    ['README.md', readme(game)],
    ['.github/workflows/shamble.yml', WORKFLOW],
  ]);
}
