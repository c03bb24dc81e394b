import type { Chance } from '../kernel/chance.ts';
import type { Viewer } from '../kernel/contract.ts';
import { ContentError } from '../kernel/errors.ts';
import { copiesOf, stackOnTop, without } from '../kernel/piles.ts';
import { nameOf } from './cards.ts';
import type { HordePlan, HordeRole, HordeWorld, Survivor } from './types.ts';

const POWER_COUNTERS = 4;
const ROLE_CARDS: readonly HordeRole[] = ['lich', ...copiesOf<HordeRole>('human', 9)];

/** Deals role cards to all but those who keep theirs. */
function dealRoles(world: HordeWorld, keepers: readonly Survivor[], chance: Chance): void {
  const left = keepers.reduce(
    (cards, { role }) => (role ? without(cards, role) : cards),
    ROLE_CARDS,
  );
  const cards = chance.shuffled('roles', left);
  for (const survivor of world.survivors) {
    if (!keepers.includes(survivor)) survivor.role = cards.pop() ?? null;
  }
}

export function createWorld({ setup, cards }: HordePlan, chance: Chance): HordeWorld {
  const isPrepared = !setup.modes.includes('ill-prepared');
  const library = cards.flatMap(({ copies }, card) => copiesOf(card, copies));
  const world: HordeWorld = {
    survivors: Array.from({ length: setup.players }, () => ({
      life: setup.life,
      isAlive: true,
      bandaged: 0,
      hasExplosives: isPrepared,
      blasts: isPrepared ? POWER_COUNTERS : 0,
      role: null,
    })),
    library: chance.shuffled('library', library),
    hand: [],
    graveyard: [],
    exile: [],
    battlefield: [],
    spells: [],
    vanished: [],
    bodies: cards.map(({ body }) => body),
    spareDamage: 0,
    round: 1,
    turn: 0,
    active: 0,
    isHordeTurn: false,
    defender: null,
    nextId: 1,
  };
  if (setup.modes.includes('secret-lich')) dealRoles(world, [], chance);
  return world;
}

export function stackPile(
  table: HordePlan,
  world: HordeWorld,
  pile: string,
  wanted: readonly (string | number)[],
): void {
  if (pile === 'library') {
    stackOnTop(world.library, wanted, (card) => nameOf(table, card));
  } else if (pile === 'roles' && table.setup.modes.includes('secret-lich')) {
    const cards = [...ROLE_CARDS];
    stackOnTop(cards, wanted, (role) => role);
    for (const survivor of world.survivors) survivor.role = cards.pop() ?? null;
  } else {
    throw new ContentError(
      `\`draws\` takes \`library\`, and \`roles\` in Secret Lich, but not \`${pile}\``,
    );
  }
}

export function cloneWorld(world: HordeWorld): HordeWorld {
  return {
    ...world,
    survivors: world.survivors.map((survivor) => ({ ...survivor })),
    library: [...world.library],
    hand: [...world.hand],
    graveyard: [...world.graveyard],
    exile: [...world.exile],
    battlefield: world.battlefield.map((permanent) => ({ ...permanent })),
    spells: [...world.spells],
    vanished: [...world.vanished],
  };
}

export function redeal(
  { setup }: HordePlan,
  world: HordeWorld,
  viewer: Viewer,
  chance: Chance,
): void {
  world.library = chance.shuffled(
    'library',
    world.library.toSorted((a, b) => a - b),
  );
  if (!setup.modes.includes('secret-lich')) return;
  const seen = world.survivors.filter(({ isAlive }, seat) => seat === viewer || !isAlive);
  dealRoles(world, seen, chance);
}

export function audit({ cards }: HordePlan, world: HordeWorld): string[] {
  const inPlay = [...world.battlefield, ...world.spells].map(({ card }) => card);
  const { library, hand, graveyard, exile, vanished } = world;
  const all = [library, hand, graveyard, exile, vanished, inPlay].flat();
  const faults = cards.flatMap(({ copies, printed }, index) => {
    const found = all.filter((card) => card === index).length;
    return copies === 0 || found === copies
      ? []
      : [`there are ${found} of ${printed.name}, not ${copies}`];
  });
  if (world.survivors.filter(({ role }) => role === 'lich').length > 1) {
    faults.push('there is more than one Lich');
  }
  return faults;
}
