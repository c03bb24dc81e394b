import { filesOf } from '@shamble/schema';
import { inlineYaml } from '@shamble/schema/yaml';
import { builtInLibrary } from '../library.ts';
import type { Edition } from './edition.ts';
import { header, type Naming } from './naming.ts';

/** The packs whose missions show the shape of a campaign that has none of its own. */
const LENDERS: Record<Edition, string> = {
  'zombicide-1e': 'toxic-city-mall',
  'zombicide-2e': 'pariz',
};

function missionsOf(id: string): string[] {
  const pack = builtInLibrary.get(id);
  return pack ? filesOf(pack, 'mission').map(({ content }) => content.id) : [];
}

export function campaignTemplate(naming: Naming, edition: Edition, own: readonly string[]): string {
  const borrows = own.length === 0;
  const [first = '', ...rest] = borrows ? missionsOf(LENDERS[edition]).slice(0, 2) : own;
  const remark = borrows
    ? '# Two built-in missions stand here to show the shape. In a pack, name its own instead.'
    : '# The missions are played from the top down.';
  return `${header('campaign', naming)}
uses: [${borrows ? LENDERS[edition] : edition}]
story: >
  Tell the players how it all began.

${remark}
chapters:
  - mission: ${inlineYaml(first)}
    interlude:
      title: The morning after
      text: This is read out once the mission is won.
${rest.map((id) => `  - mission: ${inlineYaml(id)}\n`).join('')}`;
}
