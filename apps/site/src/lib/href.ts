/** Puts a site address such as `/rules/pariz/` under the base path. */
export function href(address: string): string {
  return import.meta.env.BASE_URL + address.replace(/^\//, '');
}
