import { type CardFace, cardSvg } from '@shamble/render';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Picture } from '../ui/picture.tsx';

export function CardPicture({ face }: { face: CardFace }): VNode {
  // Each keystroke makes every face anew, but changes one at most.
  return <Picture svg={useMemo(() => cardSvg(face), [JSON.stringify(face)])} />;
}
