export function sitePage(path: string, site: string): string {
  return site.endsWith('/') ? site + path : `${site}/${path}`;
}

export function checkUrl(code: string, site: string | undefined): string | undefined {
  return site && sitePage(`checks/${code}/`, site);
}
