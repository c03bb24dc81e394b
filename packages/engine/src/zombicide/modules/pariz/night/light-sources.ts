import { isWeapon } from '@shamble/schema/internal';
import { actionsLeft, freeActionsLeft } from '../../../core/actions/payment.ts';
import { type Action, type Actor, type Module, refusal } from '../../../model/module.ts';
import { cardsOf } from '../../../model/profile.ts';
import type { NoFields, ZoneName } from '../../../model/protocol.ts';
import type { Play, Scene } from '../../../model/scene.ts';
import type { Survivor } from '../../../model/table.ts';
import { BEAMS, beamOf, keepBeam, lightsAmong, putOut, SOURCES, shine } from './beams.ts';
import { isNightIn } from './clock.ts';

interface Bearing {
  /** Without a zone, the beam lights only the survivor's own. */
  toward?: ZoneName;
}

declare module '../../../model/protocol.ts' {
  interface Answers {
    'light-on': Bearing;
    'aim-light': Bearing;
    'light-off': NoFields;
  }
  interface Frames {
    'put-out-idle-lights': NoFields;
  }
}

const DAYLIGHT = refusal(SOURCES, 'A light source does nothing by day.');
const UNLIT = refusal(SOURCES, 'The survivor has no light that is on.');
const POINTED = refusal(BEAMS, 'The beam stays where it is until the survivor acts again.');

export function hasActionsLeft(actor: Actor): boolean {
  return actionsLeft(actor) + freeActionsLeft(actor).length > 0;
}

function bearingsFrom(scene: Scene, { zone }: Survivor): Bearing[] {
  return [{}, ...scene.zone(zone).exits.map((exit) => ({ toward: scene.nameOf(exit.zone) }))];
}

const zoneOf = (scene: Scene, { toward }: Bearing): number | null =>
  toward === undefined ? null : scene.zoneAt(toward);

const lightOn: Action<'light-on'> = {
  kind: 'light-on',
  otherwise: refusal(
    SOURCES,
    'That takes a light source that is off, and a neighbouring zone to point it at.',
  ),
  blocked: ({ scene, survivor }) => (isNightIn(scene, survivor.zone) ? undefined : DAYLIGHT),
  candidates: ({ scene, survivor }) =>
    beamOf(scene, survivor) || lightsAmong(scene, cardsOf(survivor)).length === 0
      ? []
      : bearingsFrom(scene, survivor).map((bearing) => ({ kind: 'light-on', ...bearing })),
  perform(answer, survivor, play) {
    const [card] = lightsAmong(play, cardsOf(survivor));
    if (card)
      shine(
        play,
        { survivor: survivor.id, card, toward: zoneOf(play, answer), fixed: true },
        SOURCES,
      );
  },
};

const aimLight: Action<'aim-light'> = {
  kind: 'aim-light',
  otherwise: refusal(BEAMS, 'A beam can be turned to another neighbouring zone, or to none.'),
  cost: () => 0,
  blocked({ scene, survivor }) {
    const beam = beamOf(scene, survivor);
    if (!beam) return UNLIT;
    return beam.fixed ? POINTED : undefined;
  },
  candidates: ({ scene, survivor }) =>
    bearingsFrom(scene, survivor)
      .filter((bearing) => zoneOf(scene, bearing) !== beamOf(scene, survivor)?.toward)
      .map((bearing) => ({ kind: 'aim-light', ...bearing })),
  perform(answer, survivor, play) {
    const beam = beamOf(play, survivor);
    if (beam) shine(play, { ...beam, toward: zoneOf(play, answer), fixed: true }, BEAMS);
  },
};

const lightOff: Action<'light-off'> = {
  kind: 'light-off',
  otherwise: UNLIT,
  candidates: ({ scene, survivor }) => (beamOf(scene, survivor) ? [{ kind: 'light-off' }] : []),
  perform(_, survivor, play) {
    const beam = beamOf(play, survivor);
    if (beam) putOut(play, beam);
  },
};

function putOutLostLights(_: unknown, play: Play): void {
  for (const beam of play.table.beams ?? []) {
    const bearer = play.survivor(beam.survivor);
    if (bearer.status !== 'standing' || !cardsOf(bearer).includes(beam.card)) putOut(play, beam);
  }
}

function loosen(play: Play, survivor: string): void {
  const beam = beamOf(play, play.survivor(survivor));
  if (beam?.fixed) keepBeam(play, { ...beam, fixed: false });
}

export const lightSources: Module = {
  actions: [lightOn, aimLight, lightOff],
  reactions: {
    'turn-began': ({ survivor }, play) => loosen(play, survivor),
    acted({ survivor, action }, play) {
      if (action !== 'aim-light' && action !== 'end-turn') loosen(play, survivor);
    },
    'survivor-moved'({ survivor }, play) {
      const beam = beamOf(play, play.survivor(survivor));
      if (beam) keepBeam(play, { ...beam, toward: null });
    },
    searched({ survivor: id }, play) {
      const survivor = play.survivor(id);
      if (beamOf(play, survivor) || !isNightIn(play, survivor.zone)) return;
      const card = lightsAmong(play, cardsOf(survivor)).find((each) => !isWeapon(play.card(each)));
      if (card) shine(play, { survivor: id, card, toward: null, fixed: false }, SOURCES);
    },
    'card-lost': putOutLostLights,
    'card-passed': putOutLostLights,
    downed: putOutLostLights,
    died: putOutLostLights,
    escaped: putOutLostLights,
  },
  steps: [{ after: 'end-round', frame: { kind: 'put-out-idle-lights' } }],
  frames: {
    'put-out-idle-lights'(_, play) {
      for (const beam of play.table.beams ?? []) {
        if (!isNightIn(play, play.survivor(beam.survivor).zone)) putOut(play, beam);
      }
    },
  },
};
