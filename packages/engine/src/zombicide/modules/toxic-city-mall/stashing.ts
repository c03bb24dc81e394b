import { carsIn } from '../../core/actions/cars.ts';
import { arrange } from '../../core/survivors/arranging.ts';
import type { Opening } from '../../model/changes.ts';
import type { Feature } from '../../model/module.ts';
import { type Action, type ModuleMaker, refusal } from '../../model/module.ts';

declare module '../../model/protocol.ts' {
  interface Answers {
    /** Leads to arranging, in which cards can be given to the car. */
    stash: { car: string };
    /** Leads to arranging, in which cards can be taken from the car. */
    unstash: { car: string };
  }
}

const stash: Action<'stash'> = {
  kind: 'stash',
  near: 'car',
  otherwise: refusal('stashing', "Stashing needs a card, and a car in the survivor's zone."),
  candidates: ({ scene, survivor }) =>
    survivor.hands.length + survivor.reserve.length === 0
      ? []
      : carsIn(scene, survivor.zone).map(({ id }) => ({ kind: 'stash', car: id })),
  perform: ({ car }, survivor, play) => play.schedule({ ...arrange(survivor, car), only: 'give' }),
};

const unstash: Action<'unstash'> = {
  kind: 'unstash',
  near: 'car',
  otherwise: refusal('stashing', "No such car in the survivor's zone has cards stashed in it."),
  candidates: ({ scene, survivor }) =>
    carsIn(scene, survivor.zone)
      .filter(({ cards }) => cards.length > 0)
      .map(({ id }) => ({ kind: 'unstash', car: id })),
  perform: ({ car }, survivor, play) => play.schedule({ ...arrange(survivor, car), only: 'take' }),
};

const modules: ModuleMaker = ({ scenario }) =>
  scenario.board.cars.length > 0 ? [{ actions: [stash, unstash] }] : [];

export const stashing: Feature = {
  modules,
  opens: ({ table }) =>
    table.tokens.flatMap((car): Opening[] => {
      if (car.kind !== 'car' || !car.inPlay || car.cards.length === 0) return [];
      const answer = { kind: 'unstash', car: car.id } as const;
      const step = { kind: 'search', zones: [car.zone], token: car.id, answer } as const;
      return [{ change: { kind: 'take', cards: car.cards }, step }];
    }),
};
