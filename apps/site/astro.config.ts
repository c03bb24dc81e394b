import { satteri } from '@astrojs/markdown-satteri';
import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { editor } from './src/integrations/editor.ts';
import { ruleAnchors } from './src/integrations/rule-anchors.ts';
import { offline } from './src/offline/integration.ts';
import { searchIndex } from './src/search/integration.ts';

export default defineConfig({
  base: `/${process.env.SHAMBLE_BASE ?? ''}/`.replace(/\/+/g, '/'),
  server: { host: '127.0.0.1' },
  devToolbar: { enabled: false },
  prefetch: false,
  image: { service: passthroughImageService() },
  markdown: { processor: satteri({ hastPlugins: [ruleAnchors] }) },
  // The rules pages lie outside this package, so their imports must resolve from here.
  vite: { resolve: { dedupe: ['astro', '@astrojs/starlight'] } },
  integrations: [
    starlight({
      title: 'Shamble',
      description: 'Rules, missions and tools for zombie tabletop games.',
      logo: { src: './public/favicon.svg' },
      customCss: ['./src/styles/fonts.css', './src/styles/theme.css', './src/styles/prose.css'],
      components: {
        Head: './src/frame/Head.astro',
        PageTitle: './src/frame/PageTitle.astro',
        Search: './src/search/Search.astro',
      },
      markdown: { processedDirs: ['../../content'] },
      routeMiddleware: './src/frame/sidebar.ts',
      sidebar: [{ label: 'Editor', link: '/editor/' }],
      pagefind: false,
    }),
    editor(),
    searchIndex(),
    // Last, because it lists the files that the others write.
    offline(),
  ],
});
