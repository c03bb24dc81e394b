import { type Action, type Module, refusal } from '../../model/module.ts';
import { arrange } from '../survivors/arranging.ts';
import { gainCard } from '../survivors/inventory.ts';
import { fetchCard } from '../survivors/supply.ts';
import { carsIn, specOf } from './cars.ts';
import { beginSearch, cannotSearch, draw } from './searching.ts';

const EMPTIED = refusal('search-car', 'There is nothing more to find in this car.');

const PILE_OF_CAR = { pimpmobile: 'pimpmobile', muscle: 'epic' } as const;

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
    const { kind, holds } = specOf(play, car);
    beginSearch(play, survivor, rule);
    if (kind === 'police' && !holds) {
      const cards = play.modify('searchCarCards', 1, survivor);
      return play.schedule(draw(survivor, rule, { cards, until: ['weapon'] }));
    }
    play.updateToken(car, { searched: true });
    if (!holds && kind !== 'police')
      return play.schedule(draw(survivor, rule, { pile: PILE_OF_CAR[kind] }));
    const found = play.chance.shuffled('cars', holds ?? []).find((card) => fetchCard(play, card));
    if (found) gainCard(play, survivor, found, rule);
    play.schedule(arrange(survivor));
  },
};

export const searchingCars: Module = { actions: [searchCar] };
