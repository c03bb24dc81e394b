import { FORMAT } from '@shamble/schema';
import { inlineYaml } from '@shamble/schema/yaml';
import { isEdition, type TemplateGame } from './edition.ts';
import type { Naming } from './naming.ts';
import { packContent } from './pack.ts';

const INSTALL = `#!/bin/sh
# Installs Shamble into .shamble/: "sh ci/install-shamble.sh cli", or with "cli site" the site too.
# Shamble is on no registry. It comes from the git address in SHAMBLE_SOURCE, if that is set, or
# else from its tarballs in vendor/.
set -eu
from=$PWD/vendor
if [ -n "\${SHAMBLE_SOURCE:-}" ]; then
  from=$(mktemp -d)
  trap 'rm -rf "$from"' EXIT
  address=\${SHAMBLE_SOURCE#git+}
  git clone --quiet -- "\${address%#*}" "$from"
  case $address in *'#'*) git -C "$from" checkout --quiet "\${address##*#}" ;; esac
  node "$from/scripts/tarballs.mjs" "$@"
fi
mkdir -p .shamble
echo '{ "private": true }' > .shamble/package.json
rm -rf .shamble/node_modules/@shamble .shamble/*.tgz
for part in "$@"; do
  cp "$from/shamble-$part"-*.tgz ".shamble/$part.tgz" || {
    echo "Put one shamble-$part-VERSION.tgz in vendor/, or set SHAMBLE_SOURCE." >&2
    exit 2
  }
done
cd .shamble
npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error ./*.tgz
`;

const SHAMBLE = '.shamble/node_modules/.bin/shamble';

const githubSetUp = (parts: string): string => `      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install Shamble
        env:
          SHAMBLE_SOURCE: \${{ vars.SHAMBLE_SOURCE }}
        run: sh ci/install-shamble.sh ${parts}`;

const GITHUB_CHECK = `# Marks each problem on its line, and lists the changed missions in the job's summary.
name: Check

on: pull_request

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
${githubSetUp('cli')}
      - name: Validate
        env:
          SINCE: \${{ github.event.pull_request.base.sha }}
        run: ${SHAMBLE} validate . --strict --format github --summary "$GITHUB_STEP_SUMMARY" --since "$SINCE"
      - name: Play the examples
        run: ${SHAMBLE} test . || [ $? = 2 ] # 2: there are none
`;

const GITHUB_PAGES = `# Publishes the site. First choose "GitHub Actions" as the source in Settings > Pages.
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: \${{ steps.deploy.outputs.page_url }}
    steps:
${githubSetUp('cli site')}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          ADDRESS: \${{ steps.pages.outputs.base_url }}
        run: ${SHAMBLE} site build --address "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
`;

const GITLAB = `default:
  image: node:24

variables:
  GIT_DEPTH: "0" # the feed dates each mission by its first commit

validate:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - sh ci/install-shamble.sh cli
    - ${SHAMBLE} validate . --strict --format junit > shamble.xml
    - ${SHAMBLE} test . || [ $? = 2 ] # 2: there are no examples
  artifacts:
    when: always
    reports:
      junit: shamble.xml

pages:
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - sh ci/install-shamble.sh cli site
    - ${SHAMBLE} site build --address "$CI_PAGES_URL" --output public
  artifacts:
    paths: [public]
`;

const HOUSE_RULES = `# House rules

Write the pack's own rules here, in Markdown. A mission's story can link to a heading, as in
\`[our cards](rules/house-rules.md#our-cards)\`.

## Our cards

Once the pack has a deck, a line that holds only \`::cards\` shows its cards here.
`;

function collectionFile(title: string, game: TemplateGame): string {
  const winRates = isEdition(game)
    ? '  # win-rates: { easy: { min: 60 }, hard: { max: 40 } } # see "shamble results"\n'
    : '';
  return `format: ${FORMAT}
kind: collection
title: ${inlineYaml(title)}
description: Say in a sentence what the collection holds.
home: Welcome. This text, in **Markdown**, opens the home page.
# logo: logo.svg
# accent: "#a0241a"
# address: https://example.org/missions/ # for the sitemap, the feed and previews of links
# contribute: https://example.org/how-to-send-a-mission
games: [${game}] # the built-in games to show

policy:
  required: [difficulty] # the keys that every mission must have
  ignore: [drafts/]
  # severity: { unused-id: error }
  # waivable: [unreachable-goal]
  # boxes: [${game}]
${winRates}`;
}

function readme(title: string): string {
  return `# ${title}

A collection of Shamble packs. \`shamble.yaml\` describes its site and its policy, and each folder in
\`packs/\` is a pack.

\`\`\`sh
shamble validate . --strict   # what a pull request must pass
shamble results               # record how often the bot wins each mission
shamble site dev              # preview the site
shamble site build            # write it to dist/
\`\`\`

## Setting up

1. Shamble is on no registry, so say where the jobs get it. Either commit its two tarballs in
   \`vendor/\` (\`npm run tarballs\` makes them in a clone of Shamble), or set the CI variable
   \`SHAMBLE_SOURCE\` to its git address.
2. On GitHub, choose "GitHub Actions" as the source in Settings > Pages. GitLab needs nothing more.
3. To preview on your own machine: \`shamble site install vendor/shamble-site-*.tgz\`, or give that
   git address.
`;
}

/** The files of a repository for a collection, by their paths inside it. */
export function collectionTemplate(
  { title }: Naming,
  game: TemplateGame = 'zombicide-1e',
): Map<string, string> {
  const pack = [
    ...packContent({ id: 'first-pack', title: 'First Pack' }, game),
    ['rules/house-rules.md', HOUSE_RULES],
  ] as const;
  return new Map([
    ['shamble.yaml', collectionFile(title, game)],
    ...pack.map(([path, text]) => [`packs/first-pack/${path}`, text] as const),
    ['README.md', readme(title)],
    ['.gitignore', '/.shamble/\n/dist/\n/public/\n/node_modules/\n'],
    ['ci/install-shamble.sh', INSTALL],
    ['.github/workflows/check.yml', GITHUB_CHECK],
    ['.github/workflows/pages.yml', GITHUB_PAGES],
    ['.gitlab-ci.yml', GITLAB],
  ]);
}
