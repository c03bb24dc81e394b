import type { AttackKind } from '@shamble/schema';
import { distinct } from '../../../../kernel/piles.ts';
import { discardCard } from '../../../core/survivors/inventory.ts';
import { type Module, refusal } from '../../../model/module.ts';
import { cardsOf, profileOf } from '../../../model/profile.ts';
import type { Answer } from '../../../model/protocol.ts';
import type { Play, Scene } from '../../../model/scene.ts';
import type { CardId } from '../../../model/table.ts';

/** So many copies of a weapon are about to be lost. */
interface Breakage {
  readonly survivor: string;
  readonly card: CardId;
  readonly attack: AttackKind;
  readonly copies: number;
}

declare module '../../../model/protocol.ts' {
  interface Frames {
    'break-weapon': { breakage: Breakage };
  }
  interface Decisions {
    'save-weapon': { breakage: Breakage };
  }
  interface Events {
    'weapon-broke': { survivor: string; card: CardId; copies: number };
    'breaks-ignored': { survivor: string; card: CardId };
  }
}

const RULE = 'breaks';
const BREAK = 1;
const IGNORE = 'ignore-one-break';

function remediesFor({ survivor: id, card: broken, attack }: Breakage, scene: Scene): Answer[] {
  const survivor = scene.survivor(id);
  const { powers } = profileOf(scene, survivor);
  const isRemedy = (card: CardId): boolean => {
    const { cancels, [attack]: weapon } = scene.card(card);
    const isSpare = card !== broken || survivor.reserve.includes(card);
    return (
      cancels === 'breaks' || (weapon !== undefined && isSpare && powers.includes('spare-parts'))
    );
  };
  const cards = distinct(cardsOf(survivor)).filter(isRemedy);
  const mayIgnore = powers.includes(IGNORE) && !survivor.usedThisRound.includes(IGNORE);
  return [
    ...(mayIgnore ? [{ kind: 'skill', skill: IGNORE } as const] : []),
    ...cards.map((card): Answer => ({ kind: 'discard', card })),
  ];
}

function resolve(answer: Answer, { survivor: id, card, copies }: Breakage, play: Play): void {
  const survivor = play.survivor(id);
  if (answer.kind === 'decline') {
    play.emit({ kind: 'weapon-broke', survivor: id, card, copies, rule: RULE });
    for (let lost = 0; lost < copies; lost++) discardCard(play, survivor, card, RULE, 'hands');
    return;
  }
  if (answer.kind === 'discard') discardCard(play, survivor, answer.card, RULE);
  else survivor.usedThisRound = [...survivor.usedThisRound, IGNORE];
  play.emit({ kind: 'breaks-ignored', survivor: id, card, rule: RULE });
}

export const breaks: Module = {
  reactions: {
    'attack-ended'({ roll: { survivor, attack, fixedDice } }, play) {
      if (!attack.choice['all-out']) return;
      const copies = Math.min(attack.copies, fixedDice.filter((die) => die === BREAK).length);
      const breakage = { survivor, card: attack.choice.with, attack: attack.kind, copies };
      if (copies > 0) play.schedule({ kind: 'break-weapon', breakage });
    },
  },
  frames: {
    'break-weapon'({ breakage }, play) {
      const survivor = play.survivor(breakage.survivor);
      // A mission's fixed weapon is in nobody's hand, and a rule may have taken the card meanwhile.
      const held = cardsOf(survivor).filter((card) => card === breakage.card).length;
      const copies = Math.min(held, breakage.copies);
      if (copies > 0)
        play.ask({ kind: 'save-weapon', seat: survivor.seat, breakage: { ...breakage, copies } });
    },
  },
  questions: {
    'save-weapon': {
      otherwise: refusal(
        RULE,
        'Cancel the Breaks with a card or a skill that can, or lose the weapon.',
      ),
      options: ({ breakage }, scene) => [...remediesFor(breakage, scene), { kind: 'decline' }],
      resolve: (answer, { breakage }, play) => resolve(answer, breakage, play),
    },
  },
};
