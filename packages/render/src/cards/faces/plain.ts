import type { PlainCard } from '@shamble/schema';
import { type Design, paragraphsOf } from '../face.ts';
import { FRAMES } from '../palette.ts';

/** As in Dvorak, Actions are red and Things blue, unless the card names a colour. */
export function plainDesign({ name, type = '', text, fields = {} }: PlainCard): Design {
  const isAction = /action/i.test(type);
  const hex = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(fields.bgcolor ?? '')?.[1];
  const usual = isAction ? FRAMES.rust : /thing/i.test(type) ? FRAMES.steel : FRAMES.slate;
  return {
    name,
    type,
    corner: fields.corner,
    rules: paragraphsOf(text),
    color: hex ? `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}` : usual,
    emblem: isAction ? 'bolt' : 'gem',
  };
}
