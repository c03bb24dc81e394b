import type { ZoneId } from '@shamble/engine';
import { list, present } from '../../sentences/english.ts';
import type { NarrationContext } from './texts.ts';

export function zombiesAt(zone: ZoneId, { scene, zombies }: NarrationContext): string[] {
  return (scene.table.zombies[zone] ?? []).map(({ type, count, figure }) =>
    zombies(figure ?? type, count),
  );
}

/** A zone's name with what a player would weigh before going there, as in "B2 (room, 2 Walkers)". */
export function zoneText(name: string, table: NarrationContext): string {
  const { scene } = table;
  const zone = scene.zoneAt(name);
  const { terrain } = scene.zone(zone);
  const people = scene.standingIn(zone).map((survivor) => survivor.name);
  const company = people.length > 2 ? [`${people.length} survivors`] : people;
  const facts = present([
    terrain !== 'street' && terrain.replace('-', ' '),
    scene.table.exits.includes(zone) && 'exit',
    scene.tokensIn(zone).some(({ kind }) => kind === 'objective') && 'objective',
    list([...company, ...zombiesAt(zone, table)]),
  ]);
  return facts.length === 0 ? name : `${name} (${facts.join(', ')})`;
}
