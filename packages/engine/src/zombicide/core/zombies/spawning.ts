import { type DangerLevel, dangerLevels, type SpawnCard } from '@shamble/schema';
import type { RuleId } from '../../../kernel/contract.ts';
import { itemAt } from '../../../kernel/piles.ts';
import { NOWHERE, type ZoneId } from '../../board/index.ts';
import type { Arrival } from '../../model/hook-points.ts';
import type { Module } from '../../model/module.ts';
import type { Frame, NoFields, Zombie } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import { teamLevel } from '../survivors/experience.ts';
import { zoneOfToken } from '../tokens.ts';
import { extraActivation } from './activation.ts';
import { figuresLeft, placeSquad } from './horde.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    'spawn-step': NoFields;
    'spawn-at-token': { token: string };
    'draw-spawn': { zone: ZoneId; token: string | null; rule: RuleId };
    /** Does what a card says that has already been drawn. */
    'read-spawn-card': { card: number; zone: ZoneId; token: string | null; rule: RuleId };
    'end-spawn-card': { card: number };
    arrive: { arrival: Arrival; rule: RuleId };
    'out-of-figures': { zombie: string };
  }
}

export function arrive(arrival: Arrival, rule: RuleId): Frame<'arrive'> {
  return { kind: 'arrive', arrival, rule };
}

/** Turns the top zombie card face up, among the discards. */
export function drawSpawnCard(play: Play): number | undefined {
  const { secrets, table } = play;
  if (secrets.spawnDeck.length === 0 && table.spawnDiscards.length > 0) {
    secrets.spawnDeck = play.chance.shuffled('spawn', table.spawnDiscards);
    table.spawnDiscards = [];
    play.emit({ kind: 'reshuffled', deck: 'spawn', rule: 'spawn' });
  }
  const card = secrets.spawnDeck.at(-1);
  if (card === undefined) return undefined;
  secrets.spawnDeck = secrets.spawnDeck.slice(0, -1);
  table.spawnDiscards = [...table.spawnDiscards, card];
  return card;
}

/** Where a spawn token would draw a card now: `NOWHERE` if it would not. */
export function spawningZoneOf(scene: Scene, id: string): ZoneId {
  const token = scene.token('spawn', id);
  const zone = zoneOfToken(scene, token);
  const isCutOff = zone === NOWHERE || scene.ways.obstacles.buried.includes(zone);
  return isCutOff || !token.awake || scene.ban('spawn', { zone, token }) ? NOWHERE : zone;
}

/** What a card says at a level: the name of the zombies that it activates, or those that it brings. */
export function lineOf(
  card: SpawnCard,
  level: DangerLevel,
): { readonly activates?: string; readonly zombies?: Readonly<Record<string, number>> } {
  if (card.activates && level !== 'blue') return { activates: card.activates };
  const line = card[level];
  return typeof line === 'object' ? { zombies: line } : {};
}

/** The zombies that come with so many of a type, by their own type. */
export function escortOf(scene: Scene, type: string, count: number): [string, number][] {
  const { escort = {} } = scene.zombieType(type);
  return Object.entries(escort).map(([follower, each]) => [follower, each * count]);
}

function readCard({ card: index, zone, token, rule }: Frame<'read-spawn-card'>, play: Play): void {
  const card = itemAt(play.plan.spawnCards, index);
  const source =
    token === null ? undefined : play.plan.scenario.board.spawns[play.token('spawn', token).source];
  const level = dangerLevels[teamLevel(play) + (source?.['level-up'] ?? 0)] ?? 'red';
  const number = card.number ?? null;
  play.emit({ kind: 'spawn-card-drawn', at: play.nameOf(zone), card: index, number, level, rule });

  const { activates, zombies: line } = lineOf(card, level);
  if (activates) {
    play.schedule({ kind: 'extra-activation', zombie: activates, rule: 'extra-activation' });
  } else if (line) {
    const activations = play.modify('spawnActivations', 0, { card, token });
    for (const at of play.modify('spawnZones', [zone], { card, token })) {
      let behind: Zombie[] | undefined;
      for (const type in line) {
        const count = line[type] ?? 0;
        play.schedule(arrive({ type, count, zone: at, fromCard: true, activations, behind }, rule));
        if (count > 0) behind = [...(behind ?? []), { type }];
      }
    }
  }
  play.schedule({ kind: 'end-spawn-card', card: index });
}

function place({ arrival: planned, rule }: Frame<'arrive'>, play: Play): void {
  const isBuried = planned.zone === NOWHERE || play.ways.obstacles.buried.includes(planned.zone);
  if (isBuried || planned.count <= 0) return;
  const arrival = play.intercept('figures', play.intercept('arrival', planned, null), rule);
  if (!arrival) return;
  const { type, zone, figure, alone, activations = 0, behind } = arrival;
  const { substitute } = play.zombieType(type);
  // Goals and rules count on a figure that has a name, so any miniature stands for it.
  const count =
    figure === undefined ? Math.min(arrival.count, figuresLeft(play, type)) : arrival.count;
  const squad = { zone, type, count, figure };
  if (count > 0) {
    placeSquad(play.table, squad);
    play.emit({
      kind: 'zombies-spawned',
      at: play.nameOf(zone),
      zombie: type,
      count,
      figure,
      ...(behind && { behind }),
      rule,
    });
    const ahead: Zombie[] = [...(behind ?? []), { type, figure }];
    for (const [follower, followers] of alone ? [] : escortOf(play, type, count)) {
      const escort = { type: follower, count: followers, zone, alone: true, activations };
      play.schedule(arrive({ ...escort, behind: [...ahead] }, rule));
      ahead.push({ type: follower });
    }
    if (activations > 0) play.schedule(extraActivation([squad], activations - 1));
  }
  const missing = arrival.count - count;
  if (missing === 0 || play.table.round === 0) return;
  play.schedule(
    substitute
      ? arrive({ type: substitute, count: missing, zone, activations }, 'out-of-figures')
      : { kind: 'out-of-figures', zombie: type },
  );
}

export const spawning: Module = {
  frames: {
    'spawn-step'(_, play) {
      const tokens = play.table.tokens.filter(({ kind }) => kind === 'spawn').map(({ id }) => id);
      const awake = tokens.filter((id) => play.token('spawn', id).awake);
      for (const token of play.intercept('spawnTokens', awake, null))
        play.schedule({ kind: 'spawn-at-token', token });
    },
    'spawn-at-token'({ token: id }, play) {
      const zone = spawningZoneOf(play, id);
      if (zone !== NOWHERE) play.schedule({ kind: 'draw-spawn', zone, token: id, rule: 'spawn' });
    },
    'draw-spawn'({ zone, token, rule }, play) {
      const card = drawSpawnCard(play);
      if (card !== undefined) play.schedule({ kind: 'read-spawn-card', zone, token, rule, card });
    },
    'read-spawn-card': readCard,
    'end-spawn-card': ({ card }, play) =>
      play.emit({ kind: 'spawn-card-resolved', card, rule: 'spawn' }),
    arrive: place,
    'out-of-figures'({ zombie }, play) {
      play.emit({ kind: 'figures-ran-out', zombie, rule: 'out-of-figures' });
      play.schedule({ kind: 'extra-activation', zombie, rule: 'out-of-figures' });
    },
  },
};
