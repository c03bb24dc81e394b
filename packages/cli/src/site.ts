import { UsageError } from './exit.ts';

/** The site that SHAMBLE_SITE names. Without it, links lead to a collection's own, if it has one. */
export function siteAddress(): string | undefined {
  const address = process.env.SHAMBLE_SITE;
  if (!address) return undefined;
  if (!/^https?:/.test(address) || !URL.canParse(address)) {
    throw new UsageError(`SHAMBLE_SITE must be a web address, not "${address}".`);
  }
  return new URL(address.replace(/\/?$/, '/')).href;
}
