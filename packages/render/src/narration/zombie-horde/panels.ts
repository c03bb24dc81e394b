import type { HordeGroup, HordeView } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';
import { withRepeatsFolded } from '../../sentences/english.ts';
import type { Panel } from '../narrator.ts';
import type { NameOf } from '../player-names.ts';

/** The state of a permanent, such as `tapped, 2 damage`, or an empty text. */
export function hordeMarks({ combat, isTapped, isCreature, isReady, damage }: HordeGroup): string {
  const marks = [
    combat ?? (isTapped && 'tapped'),
    isCreature && !isReady && 'new',
    damage > 0 && `${damage} damage`,
  ];
  return marks.filter(Boolean).join(', ');
}

/** One permanent of a group, with all that sets it apart from its namesakes. */
export function permanentLabel(group: HordeGroup): string {
  const { name, isCreature, power, toughness } = group;
  const size = isCreature ? ` ${power}/${toughness}` : '';
  const marks = hordeMarks(group);
  return `${name}${size}${marks && ` (${marks})`}`;
}

function groupLine(group: HordeGroup): string {
  const copies = group.count > 1 ? `${group.count} × ` : '';
  return `${copies}${permanentLabel(group)}${group.isByHand ? ', played by hand' : ''}`;
}

function survivorLines(survivor: HordeView['survivors'][number]): string[] {
  const { isAlive, life, role, bandagesLeft, hasExplosives, blasts } = survivor;
  return [
    isAlive ? `${life} life` : 'Dead',
    role && (role === 'lich' ? 'The Lich' : 'Human'),
    bandagesLeft > 0 && `Bandage: ${bandagesLeft} left this turn`,
    hasExplosives && 'Targeted Explosives',
    blasts > 0 && `Defensive Blast: ${counted(blasts, 'counter')}`,
  ].filter((line) => typeof line === 'string');
}

export function panelsOf(view: HordeView, name: NameOf): Panel[] {
  const summary = [
    `Round ${view.round}: ${counted(view.reveals, 'card')} a turn`,
    `Library: ${view.library}`,
    `Graveyard: ${view.graveyard.length}`,
    `Exile: ${view.exile.length}`,
  ];
  return [
    { title: 'The Horde', lines: summary },
    { title: 'Being cast', lines: withRepeatsFolded(view.spells) },
    { title: 'Battlefield', lines: view.battlefield.map(groupLine) },
    { title: "The Horde's hand", lines: withRepeatsFolded(view.hand) },
    ...view.survivors.map((survivor, seat) => ({
      title: name(seat),
      lines: survivorLines(survivor),
    })),
  ].filter(({ lines }) => lines.length > 0);
}
