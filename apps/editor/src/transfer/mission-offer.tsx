import { boardSvg } from '@shamble/render';
import type { Catalog, Mission } from '@shamble/schema';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { loneFile } from '../draft/contents.ts';
import type { Draft } from '../draft/draft.ts';
import { addToPack } from '../pack/add-dialogs.tsx';
import { startDraft } from '../storage/opening.ts';
import { Button } from '../ui/buttons.tsx';
import { closeDialog } from '../ui/dialog.tsx';
import { Picture } from '../ui/picture.tsx';

interface Props {
  readonly draft: Draft;
  readonly made: { readonly mission: Mission; readonly catalog: Catalog; readonly yaml: string };
  /** What there is to say of it. */
  readonly children: ComponentChildren;
}

/** A mission that was imported or generated, to look at before it becomes a draft. */
export function MissionOffer({ draft, made: { mission, catalog, yaml }, children }: Props): VNode {
  const svg = useMemo(() => boardSvg(mission, catalog, { legend: false }), [mission]);
  const bundle = loneFile(`${mission.id}.yaml`, yaml);
  return (
    <>
      <div class="board-preview">
        <Picture svg={svg} />
      </div>
      {children}
      <div class="row">
        <Button primary onClick={async () => (await startDraft(bundle)) && closeDialog()}>
          Open as a new mission
        </Button>
        {draft.isPack && (
          <Button onClick={() => addToPack(draft, bundle)}>Add to the open pack</Button>
        )}
      </div>
    </>
  );
}
