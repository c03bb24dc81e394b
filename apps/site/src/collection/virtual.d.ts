declare module 'virtual:shamble/site' {
  const site: import('./published.ts').PublishedSite;
  export default site;
}
