import { satteri } from '@astrojs/markdown-satteri';
import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { editor } from './src/integrations/editor.ts';
import { ruleAnchors } from './src/integrations/rule-anchors.ts';
import { offline } from './src/offline/integration.ts';
import { publishedPacks } from './src/packs/integration.ts';
import { searchIndex } from './src/search/integration.ts';
import { tools } from './src/tools/directory.ts';

export default defineConfig({
  base: `/${process.env.SHAMBLE_BASE ?? ''}/`.replace(/\/+/g, '/'),
  server: { host: '127.0.0.1' },
  devToolbar: { enabled: false },
  prefetch: false,
  // By default a line break between two inline parts of a template leaves no space.
  compressHTML: true,
  image: { service: passthroughImageService() },
  markdown: { processor: satteri({ hastPlugins: [ruleAnchors] }) },
  // The rules pages lie outside this package, so their imports must resolve from here.
  vite: { resolve: { dedupe: ['astro', '@astrojs/starlight'] } },
  integrations: [
    starlight({
      title: 'Shamble',
      description: 'Rules, missions and tools for zombie tabletop games.',
      logo: { src: './public/favicon.svg' },
      customCss: [
        './src/styles/fonts.css',
        './src/styles/theme.css',
        './src/styles/prose.css',
        './src/styles/parts.css',
      ],
      components: {
        Head: './src/frame/Head.astro',
        PageTitle: './src/frame/PageTitle.astro',
        Search: './src/search/Search.astro',
      },
      markdown: { processedDirs: ['../../content'] },
      routeMiddleware: ['./src/frame/sidebar.ts', './src/frame/title.ts'],
      sidebar: [
        { label: 'Missions', link: '/missions/' },
        { label: 'Cards and packs', link: '/packs/' },
        {
          label: 'Table tools',
          collapsed: true,
          items: [
            { label: 'All the tools', link: '/tools/' },
            ...tools.map(({ id, name }) => ({ label: name, link: `/tools/${id}/` })),
          ],
        },
        {
          label: 'Make your own',
          collapsed: true,
          items: [
            { autogenerate: { directory: 'guide' } },
            { label: 'Editor', link: '/editor/' },
            { label: 'Format reference', link: '/reference/' },
            { label: "The validator's checks", link: '/checks/' },
          ],
        },
      ],
      pagefind: false,
    }),
    editor(),
    // After the editor, whose list of packs it replaces.
    publishedPacks(),
    searchIndex(),
    // Last, because it lists the files that the others write.
    offline(),
  ],
});
