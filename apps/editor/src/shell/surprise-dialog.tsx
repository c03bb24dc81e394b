import { useComputed, useSignal } from '@preact/signals';
import { boxesFor, randomMission } from '@shamble/convert';
import type { Edition, Naming } from '@shamble/packs/templates';
import { ContentError } from '@shamble/schema';
import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Draft } from '../draft/draft.ts';
import { library } from '../draft/library.ts';
import { freshSeed } from '../play/game/game-options.ts';
import { Seed, Ticks } from '../play/setup/inputs.tsx';
import { MissionOffer } from '../transfer/mission-offer.tsx';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/dialog.tsx';
import '../play/setup/setup.css';

interface Props {
  readonly draft: Draft;
  readonly naming: Naming;
  readonly edition: Edition;
}

export function SurpriseDialog({ draft, naming, edition }: Props): VNode {
  const [owned, seed] = [useSignal<string[]>([]), useSignal(freshSeed())];
  const expansions = boxesFor(library, edition).filter((id) => id !== edition);
  const made = useComputed(() => {
    const boxes = [edition, ...expansions.filter((id) => owned.value.includes(id))];
    try {
      return randomMission({ library, boxes, seed: seed.value, ...naming });
    } catch (error) {
      if (error instanceof ContentError) return error;
      throw error;
    }
  }).value;
  return (
    <Dialog title="Surprise me">
      <div class="settings">
        <Seed value={seed.value} onChange={(typed) => (seed.value = typed)} />
        <Button icon={Shuffle} onClick={() => (seed.value = freshSeed())}>
          Another one
        </Button>
        <Ticks
          legend="The boxes that you own, beside the core box"
          choices={expansions.map((id) => [id, library.get(id)?.manifest.title ?? id])}
          ticked={owned.value}
          onChange={(ticked) => (owned.value = ticked)}
        />
      </div>
      {made instanceof ContentError ? (
        <p role="alert">{made.message}</p>
      ) : (
        <MissionOffer draft={draft} made={made}>
          <p>{made.mission.story}</p>
        </MissionOffer>
      )}
    </Dialog>
  );
}
