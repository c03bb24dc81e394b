import { dangerLevels, type Who } from '@shamble/schema';
import { meets } from '../../model/amounts.ts';
import type { Scene } from '../../model/scene.ts';
import type { Scope } from '../../model/story.ts';
import type { Survivor, SurvivorStatus } from '../../model/table.ts';
import { countCards } from './cards.ts';
import { isQuery } from './query.ts';
import { answersTo, carriedBy } from './tokens.ts';
import { isIn } from './zones.ts';

function isNamed(survivor: Survivor, names: string | string[], scope: Scope): boolean {
  if (typeof names !== 'string') return names.some((name) => isNamed(survivor, name, scope));
  if (names === 'all' || names === 'any') return !survivor.companion;
  return survivor.id === (names === 'event.survivor' ? scope.survivor : names);
}

type SurvivorQuery = Exclude<Who, string | string[]>;

function fits(scene: Scene, survivor: Survivor, query: SurvivorQuery, scope: Scope): boolean {
  const { named = 'all', except, holding, carrying, leading, level, 'in-car': inCar } = query;
  const load =
    carrying &&
    carriedBy(scene, survivor.id).filter((token) => answersTo(scene, token, carrying, scope));
  const leads = ({ id, leader, status }: Survivor): boolean =>
    leader === survivor.id && status === 'standing' && (leading === 'any' || leading === id);
  return (
    isNamed(survivor, named, scope) &&
    !(except && isNamed(survivor, except, scope)) &&
    isIn(scene, survivor.zone, query.in, scope) &&
    (!holding || countCards(scene, [survivor], holding) > 0) &&
    (!load || meets(scene, load.length, query.load ?? {})) &&
    (!leading || scene.table.survivors.some(leads)) &&
    (!level || survivor.level >= dangerLevels.indexOf(level)) &&
    (inCar === undefined || inCar === (survivor.car !== null))
  );
}

export function survivorsOf(
  scene: Scene,
  who: Who = 'all',
  scope: Scope = {},
  status: SurvivorStatus = 'standing',
): Survivor[] {
  const { survivors } = scene.table;
  if (!isQuery(who))
    return survivors.filter((one) => one.status === status && isNamed(one, who, scope));
  const found = survivors.filter((one) => one.status === status && fits(scene, one, who, scope));
  if (!who.experience) return found;
  const extreme = (who.experience === 'least' ? Math.min : Math.max)(...found.map(({ xp }) => xp));
  return found.filter(({ xp }) => xp === extreme);
}

export function countSurvivors(
  scene: Scene,
  who: Who = 'all',
  scope: Scope = {},
  status: SurvivorStatus = 'standing',
): number {
  if (isQuery(who)) return survivorsOf(scene, who, scope, status).length;
  let count = 0;
  for (const one of scene.table.survivors) {
    if (one.status === status && isNamed(one, who, scope)) count++;
  }
  return count;
}

/** With no selector, every survivor matches. */
export function isAmong(
  scene: Scene,
  survivor: Survivor,
  who: Who | undefined,
  scope: Scope = {},
): boolean {
  if (who === undefined) return true;
  if (!isQuery(who)) return isNamed(survivor, who, scope);
  return survivorsOf(scene, who, scope, survivor.status).includes(survivor);
}
