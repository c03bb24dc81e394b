import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { FileReport, ReportedLink } from '@shamble/lint';
import { roleOf } from '@shamble/schema';
import type { Links } from './published.ts';

/** Turns the files that links lead to into addresses, and remembers the pictures among them. */
export class LinkTable {
  /** Files on the disk, by their addresses. */
  readonly pictures: Record<string, string> = {};
  /** The links that only the built site can confirm, each with its address from the site's root. */
  readonly unconfirmed: { address: string; link: ReportedLink }[] = [];
  readonly #pages: ReadonlyMap<string, string>;

  /** `pages` has the address of every file that has a page. */
  constructor(pages: ReadonlyMap<string, string>) {
    this.#pages = pages;
  }

  linksOf({ links = [] }: FileReport, pack: string): Links {
    return Object.fromEntries(
      links.flatMap((link) => {
        const address = this.#addressOf(link, pack);
        return address === undefined ? [] : [[link.url, address]];
      }),
    );
  }

  /** An SVG that is opened by itself runs its scripts, so a pack's is never a file of the site. */
  picture(file: string, pack: string): string {
    if (!/\.svg$/i.test(file)) return this.publish(file, pack);
    return `data:image/svg+xml;base64,${readFileSync(file, 'base64')}`;
  }

  publish(file: string, pack: string): string {
    const address = pictureAddress(file, pack);
    this.pictures[address] = file;
    return address;
  }

  #addressOf(link: ReportedLink, pack: string): string | undefined {
    const { destination } = link;
    if (destination.to === 'address') return this.#toConfirm(destination.address.slice(1), link);
    if (destination.to !== 'file') return undefined;
    const { file, anchor } = destination;
    if (roleOf(file) === 'picture') return this.picture(file, pack);
    // A file without a page gets an address that the built site will not have.
    const page = this.#pages.get(file) ?? link.url;
    return this.#toConfirm(anchor ? `${page}#${anchor}` : page, link);
  }

  #toConfirm(address: string, link: ReportedLink): string {
    this.unconfirmed.push({ address, link });
    return address;
  }
}

export function pictureAddress(file: string, pack: string): string {
  const hash = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);
  return `pictures/${pack}/${hash}${extname(file).toLowerCase()}`;
}
