import { defineHastPlugin, type HastPluginDefinition } from 'satteri';

const MARKER = /\s*\[#([a-z0-9-]+)\]\s*$/;

/** Turns `## Moving [#move]` into a heading "Moving" with the anchor `move`. */
export const ruleAnchors = defineHastPlugin({
  name: 'rule-anchors',
  element: {
    filter: ['h2', 'h3', 'h4'],
    visit(heading, context) {
      const last = heading.children.at(-1);
      if (last?.type !== 'text') return;
      const id = MARKER.exec(last.value)?.[1];
      if (!id) return;
      context.setProperty(heading, 'id', id);
      context.setProperty(last, 'value', last.value.replace(MARKER, ''));
    },
  },
});

/** Leaves only the text of a link to the rules of a game that the site does not show. */
export function withoutHiddenGames(isShown: (pack: string) => boolean): HastPluginDefinition {
  return defineHastPlugin({
    name: 'without-hidden-games',
    element: {
      filter: ['a'],
      visit(link) {
        const pack = /^(?:\.\.\/)+rules\/([^/]+)\//.exec(String(link.properties.href))?.[1];
        if (pack && !isShown(pack)) return { ...link, tagName: 'span', properties: {} };
        return undefined;
      },
    },
  });
}
