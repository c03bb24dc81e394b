import { identify } from './casting.ts';
import { applyCounted, applyMove, applyReport } from './reports.ts';
import { settle } from './settle.ts';
import { attack } from './turns.ts';
import type { HordeAnswer, HordeDecision, HordePlay, Pause } from './types.ts';

/** Play comes back to the pause once all that the report set off has happened. */
function resume(scene: HordePlay, pause: Pause): void {
  settle(scene);
  scene.play.schedule({ kind: 'pause', pause });
}

function answerPause(scene: HordePlay, seat: number, pause: Pause, answer: HordeAnswer): void {
  switch (answer.kind) {
    case 'damage-horde':
    case 'mill':
    case 'attack-player':
    case 'lose-life':
    case 'gain-life':
    case 'damage':
    case 'set-power':
    case 'set-toughness':
    case 'create':
      scene.play.ask({ kind: 'amount', seat, report: answer, resume: pause });
      return;
    case 'move-card':
      if (answer.from === 'library') break;
      scene.play.ask({ kind: 'card', seat, report: answer, resume: pause });
      return;
    // Of these only `done` is on offer in a pause, and it ends it.
    case 'done':
    case 'cancel':
    case 'random':
    case 'permanent':
    case 'spell':
    case 'creature':
    case 'amount':
    case 'card':
    case 'target':
      return;
  }
  applyReport(scene, answer);
  resume(scene, pause);
}

export function applyAnswer(scene: HordePlay, decision: HordeDecision, answer: HordeAnswer): void {
  switch (decision.kind) {
    case 'amount':
      if (answer.kind === 'amount') applyCounted(scene, decision.report, answer.amount);
      resume(scene, decision.resume);
      break;
    case 'card':
      if (answer.kind === 'card') applyMove(scene, decision.report, answer.card);
      if (answer.kind === 'random') applyMove(scene, decision.report);
      resume(scene, decision.resume);
      break;
    case 'target': {
      const isAgreed = answer.kind === 'target';
      attack(
        scene,
        isAgreed ? answer.player : scene.play.chance.pick('choices', decision.tied),
        'ties',
      );
      break;
    }
    case 'identify':
      if (answer.kind === 'creature') {
        const { power, toughness } = answer;
        identify(scene, decision.card, { type: 'creature', power, toughness });
      } else {
        identify(scene, decision.card, { type: answer.kind === 'spell' ? 'spell' : 'permanent' });
      }
      break;
    default: {
      const { seat, ...pause } = decision;
      answerPause(scene, seat, pause, answer);
    }
  }
}
