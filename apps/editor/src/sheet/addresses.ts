import type { Catalog } from '@shamble/schema';

const addresses = new WeakMap<Uint8Array, string>();
const releasing = new FinalizationRegistry<string>((address) => URL.revokeObjectURL(address));

/** Short addresses for a draft's pictures, so that a keystroke does not copy them into a drawing. */
export function addressesIn({ packs }: Catalog): (pack: string, path: string) => string {
  return (pack, path) => {
    const bytes = packs.find(({ manifest }) => manifest.id === pack)?.assets?.get(path);
    if (!bytes) return '';
    const known = addresses.get(bytes);
    if (known) return known;
    const address = URL.createObjectURL(new Blob([Uint8Array.from(bytes)]));
    addresses.set(bytes, address);
    releasing.register(bytes, address);
    return address;
  };
}
