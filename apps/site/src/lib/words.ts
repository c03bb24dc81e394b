import { capitalise } from '@shamble/schema/internal';

/** `very-hard` as "Very hard". */
export function spelledOut(id: string): string {
  return capitalise(id.replaceAll('-', ' '));
}
