import { header, type Naming } from './naming.ts';

export function campaignTemplate(naming: Naming): string {
  return `${header('campaign', naming)}
uses: [pariz]
story: >
  Tell the players how it all began.

# Two missions of PariZ stand here to show the shape. Put this file in a pack
# to name the missions of that pack.
chapters:
  - mission: FIRST
    interlude:
      title: The morning after
      text: This is read out once the mission is won.
  - mission: SECOND
`;
}
