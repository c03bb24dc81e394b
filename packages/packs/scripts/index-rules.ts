import type { RuleIndex } from '../src/rule-index.ts';

const HEADING = /^#{1,6} +(.+?) +\[#([\w-]+)\]\s*$/gm;
const FENCED_CODE = /^```[\s\S]*?^```/gm;

/** Finds the rule ids on one pack's pages, given by their paths, such as `rules/combat.mdx`. */
export function indexRules(
  pages: ReadonlyMap<string, string>,
  skills: readonly { id: string; name: string }[],
): { rules: RuleIndex; problems: string[] } {
  const rules = new Map<string, RuleIndex[string]>();
  const problems: string[] = [];
  for (const [path, text] of pages) {
    const page = path.replace(/^rules\/|\.mdx?$/g, '');
    const prose = text.replace(FENCED_CODE, '');
    for (const [, title = '', id = ''] of prose.matchAll(HEADING)) {
      const earlier = rules.get(id);
      if (earlier)
        problems.push(`${path}: the rule id "${id}" is on the page "${earlier.page}" too.`);
      else rules.set(id, { page, title });
    }
    if (prose.includes('<SkillList')) {
      for (const { id, name } of skills) rules.set(`skill-${id}`, { page, title: name });
    }
  }
  return { rules: Object.fromEntries(rules), problems };
}
