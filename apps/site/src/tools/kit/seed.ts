/** Unlike `randomUUID`, this also works on a page served without HTTPS. */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join(
    '',
  );
}
