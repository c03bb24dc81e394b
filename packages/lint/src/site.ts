/** Where `npm start` serves the site. */
export const defaultSite = 'http://127.0.0.1:4321/';

export function sitePage(path: string, site = defaultSite): string {
  return site.endsWith('/') ? site + path : `${site}/${path}`;
}

export function checkUrl(code: string, site = defaultSite): string {
  return sitePage(`checks/${code}/`, site);
}
