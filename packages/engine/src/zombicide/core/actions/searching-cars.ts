import { type Car, MAIN_PILE } from '@shamble/schema';
import type { Change, Opening } from '../../model/changes.ts';
import { type Action, type Module, refusal } from '../../model/module.ts';
import { arrangeFinds } from '../survivors/arranging.ts';
import { gainCard } from '../survivors/inventory.ts';
import { fetchCard } from '../survivors/supply.ts';
import { carsIn, specOf } from './cars.ts';
import { takeObjectivesOn } from './objectives.ts';
import { beginSearch, cannotSearch, type Draw, draw } from './searching.ts';

const EMPTIED = refusal('search-car', 'There is nothing more to find in this car.');

const PILE_OF_CAR = { pimpmobile: 'pimpmobile', muscle: 'epic' } as const;

/** What a search of a car draws, unless the mission lists what it `holds`. */
export function drawOfCar({ kind }: Car): Pick<Draw, 'pile' | 'until'> {
  return kind === 'police'
    ? { pile: MAIN_PILE, until: ['weapon'] }
    : { pile: PILE_OF_CAR[kind], until: ['any'] };
}

/** Whether a car can be searched any number of times. */
export const isNeverEmptied = ({ kind, holds }: Car): boolean => kind === 'police' && !holds;

const searchCar: Action<'search-car'> = {
  kind: 'search-car',
  near: 'car',
  otherwise: refusal('search-car', "There is no such car in the survivor's zone."),
  countsAs: 'search',
  free: ['search'],
  candidates: ({ scene, survivor }) =>
    carsIn(scene, survivor.zone).map(({ id }) => ({ kind: 'search-car', car: id })),
  refuse({ car: id }, actor) {
    const car = actor.scene.token('car', id);
    return car.searched || specOf(actor.scene, car).holds?.length === 0
      ? EMPTIED
      : cannotSearch(actor);
  },
  perform({ car: id }, survivor, play) {
    const rule = 'search-car';
    const car = play.token('car', id);
    const spec = specOf(play, car);
    const { holds } = spec;
    beginSearch(play, survivor, rule);
    takeObjectivesOn(play, car, survivor);
    if (isNeverEmptied(spec)) {
      const cards = play.modify('searchCarCards', 1, survivor);
      return play.schedule(draw(survivor, rule, { cards, ...drawOfCar(spec) }));
    }
    play.updateToken(car, { searched: true });
    if (!holds) return play.schedule(draw(survivor, rule, drawOfCar(spec)));
    const found = play.chance.shuffled('cars', holds).find((card) => fetchCard(play, card));
    if (found) gainCard(play, survivor, found, rule);
    play.schedule(arrangeFinds(survivor));
  },
};

function findsIn(car: Car): Change {
  if (car.holds) return { kind: 'give', cards: car.holds, most: 1 };
  const { pile, until } = drawOfCar(car);
  return { kind: 'draw', pile, only: [...until], most: isNeverEmptied(car) ? Infinity : 1 };
}

export const searchingCars: Module = {
  actions: [searchCar],
  opens: (scene) =>
    scene.table.tokens.flatMap((car): Opening[] => {
      if (car.kind !== 'car' || car.searched) return [];
      const answer = { kind: 'search-car', car: car.id } as const;
      return [
        {
          change: findsIn(specOf(scene, car)),
          step: { kind: 'search', zones: [car.zone], token: car.id, answer },
        },
      ];
    }),
};
