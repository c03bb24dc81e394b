import { useSignal } from '@preact/signals';
import { healthOf, type Survivor, type ZombicideScene } from '@shamble/engine';
import { cardFaceOf, pointsName } from '@shamble/render';
import { dangerLevels, type EquipmentCard } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import { Heart } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CardPicture } from '../../deck/card-picture.tsx';
import { labelFor } from '../../ui/wording.ts';
import { ruleAddress } from './rule-link.tsx';

/** A card's name, which shows the whole card under the pointer, the focus or a finger. */
function CardChip({
  scene,
  card,
  children,
}: {
  scene: ZombicideScene;
  card: EquipmentCard;
  children: ComponentChildren;
}): VNode {
  const popover = useRef<HTMLDivElement>(null);
  const isShown = useSignal(false);
  const toggle = (shown: boolean) => (): void => {
    isShown.value = shown;
    popover.current?.togglePopover(shown);
  };
  const face = isShown.value ? cardFaceOf(card, scene.plan.catalog) : undefined;
  return (
    <>
      <button
        type="button"
        onPointerEnter={toggle(true)}
        onPointerLeave={toggle(false)}
        onClick={toggle(true)}
        onFocus={toggle(true)}
        onBlur={toggle(false)}
      >
        {children}
      </button>
      <div ref={popover} class="card-popover" role="tooltip" popover="manual">
        {face && <CardPicture face={face} />}
      </div>
    </>
  );
}

function whereabouts(
  scene: ZombicideScene,
  { status, zone, car, driving, side }: Survivor,
): string {
  if (status === 'dead' || status === 'escaped') return labelFor(status);
  const notes = [
    scene.nameOf(zone),
    status === 'down' && 'down',
    car !== null && (driving ? 'driving' : 'in a car'),
    side === 'zombivor' && 'Zombivor',
  ];
  return notes.filter(Boolean).join(', ');
}

function SurvivorCard({ scene, survivor }: { scene: ZombicideScene; survivor: Survivor }): VNode {
  const { id, name, status, wounds, xp, level, hands, reserve, unloaded, skills } = survivor;
  const { catalog, scenario } = scene.plan;
  const health = healthOf(scene, survivor);
  const carried = scene.table.tokens.flatMap((token) =>
    token.kind === 'token' && token.inPlay && token.holder === id
      ? (scenario.board.tokens[token.source]?.label ?? [])
      : [],
  );
  const chips = (cards: readonly string[], place: string): VNode[] =>
    cards.map((card, index) => (
      <li key={place + index} class={place}>
        <CardChip scene={scene} card={scene.card(card)}>
          {scene.card(card).name}
          {unloaded.includes(card) && ' (empty)'}
          <span class="unseen">{place === 'hand' ? ' in hand' : ' in reserve'}</span>
        </CardChip>
      </li>
    ));
  return (
    <li class="survivor" data-status={status} aria-current={scene.table.turn?.survivor === id}>
      <header>
        <h3>{name}</h3>
        <small>{whereabouts(scene, survivor)}</small>
        <span
          class="health"
          role="img"
          aria-label={counted(wounds, 'wound')}
          title={counted(wounds, 'wound')}
        >
          {Array.from({ length: health }, (_, index) => (
            <Heart key={index} size={13} fill={index < health - wounds ? 'currentColor' : 'none'} />
          ))}
        </span>
        {!survivor.companion && (
          <span class="xp" data-level={dangerLevels[level]} title={`Level ${dangerLevels[level]}`}>
            {xp} {pointsName(catalog)}
          </span>
        )}
      </header>
      <ul class="chips">
        {chips(hands, 'hand')}
        {chips(reserve, 'reserve')}
        {carried.map((label, index) => (
          <li key={index}>{label}</li>
        ))}
      </ul>
      <p class="skills">
        {skills.map((skill, index) => (
          <a
            key={index}
            href={ruleAddress(`skill-${skill}`, catalog)?.href}
            title={catalog.skills.get(skill)?.text}
            target="_blank"
            rel="noreferrer"
          >
            {catalog.skills.get(skill)?.name ?? skill}
          </a>
        ))}
      </p>
    </li>
  );
}

/** Whoever is acting comes first, next to their options. */
export function Survivors({ scene }: { scene: ZombicideScene }): VNode {
  const isActing = ({ id }: Survivor): number => Number(id === scene.table.turn?.survivor);
  const present = scene.table.survivors.filter(({ status }) => status !== 'absent');
  return (
    <ul class="survivors" aria-label="Survivors">
      {present
        .sort((a, b) => isActing(b) - isActing(a))
        .map((survivor) => (
          <SurvivorCard key={survivor.id} scene={scene} survivor={survivor} />
        ))}
    </ul>
  );
}
