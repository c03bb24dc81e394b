import type { Mission } from '@shamble/schema';

export function fullTitle({ code, title }: Mission): string {
  return code ? `${code} ${title}` : title;
}
