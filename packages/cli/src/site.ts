import { defaultSite } from '@shamble/lint';
import { UsageError } from './exit.ts';

/** Where links in messages lead: the site that SHAMBLE_SITE names, or the one of `npm start`. */
export function siteAddress(): string {
  const address = process.env.SHAMBLE_SITE || defaultSite;
  if (!/^https?:/.test(address) || !URL.canParse(address)) {
    throw new UsageError(`SHAMBLE_SITE must be a web address, not "${address}".`);
  }
  return new URL(address.replace(/\/?$/, '/')).href;
}
