import { filesOf } from '@shamble/schema';
import { builtInLibrary } from '../library.ts';
import { header, type Naming } from './naming.ts';

export function campaignTemplate(naming: Naming): string {
  const pariz = builtInLibrary.get('pariz');
  const [first, second] = pariz ? filesOf(pariz, 'mission').map(({ content }) => content.id) : [];
  return `${header('campaign', naming)}
uses: [pariz]
story: >
  Tell the players how it all began.

# Two missions of PariZ stand here to show the shape. Put this file in a pack
# to name the missions of that pack.
chapters:
  - mission: ${first}
    interlude:
      title: The morning after
      text: This is read out once the mission is won.
  - mission: ${second}
`;
}
