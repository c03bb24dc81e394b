declare module 'virtual:shamble/packs' {
  const packs: import('./published.ts').PublishedPack[];
  export default packs;
}
