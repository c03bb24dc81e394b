import type { Catalog, EquipmentCard, EquipmentDeck, Weapon } from '@shamble/schema';
import { isWeapon } from '@shamble/schema/internal';
import { copiesText, type Row, type RulesTable, sentences } from './table.ts';

export function equipmentTables(deck: EquipmentDeck, catalog: Catalog): RulesTable[] {
  const reprints = Object.entries(deck.reprints).flatMap(([id, count]) => {
    const card = catalog.cards.get(id);
    return card ? { ...card, count } : [];
  });
  const cards = [...deck.cards, ...reprints].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const rowOf = (card: EquipmentCard): Row => ({
    name: card.name,
    anchor: `${deck.id}-${card.id}`,
    lines: isWeapon(card)
      ? [card.melee, card.ranged].flatMap((attack) => (attack ? [figuresOf(attack)] : []))
      : [[]],
    note: noteOf(card),
    provenance: card.provenance,
  });
  return [
    {
      columns: ['Weapon', 'Range', 'Dice', 'Hits on', 'Damage'],
      rows: cards.filter(isWeapon).map(rowOf),
    },
    { columns: ['Item'], rows: cards.filter((card) => !isWeapon(card)).map(rowOf) },
  ].filter(({ rows }) => rows.length > 0);
}

function figuresOf({ range, dice, accuracy, damage, burns }: Weapon): (string | number)[] {
  const reach = range.min === range.max ? range.min : `${range.min}–${range.max}`;
  return burns ? [reach, '–', '–', 'All'] : [reach, dice, `${accuracy}+`, damage];
}

function noteOf(card: EquipmentCard): string {
  const traits = [
    card.melee && attackText('Melee', card.melee),
    card.ranged && attackText('Ranged', card.ranged),
    card.dual && 'dual',
    card['opens-doors'] && `opens doors ${card['opens-doors']}`,
    card.ultrared && 'Ultrared',
    card['light-source'] && 'Light Source',
    card.keep !== undefined && `Keep ${card.keep}`,
  ];
  return sentences([...traits, card.text, copiesText(card.count)]);
}

function attackText(kind: string, attack: Weapon): string {
  const allOut = attack['all-out'];
  const traits = [
    attack.noisy ? 'noisy' : 'silent',
    attack.reload && 'reload',
    allOut && `All-Out ${allOut}`,
  ];
  return [kind, ...traits].filter(Boolean).join(', ');
}
