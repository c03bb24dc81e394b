import type { GameEvent } from '@shamble/engine';
import { ruleLink } from '@shamble/packs';
import type { Catalog, Path } from '@shamble/schema';
import type { VNode } from 'preact';
import type { DraftFile } from '../../draft/draft-file.ts';
import { site } from '../../draft/library.ts';
import { layout } from '../../shell/layout.ts';

export function ruleAddress(
  rule: string,
  { packs }: Catalog,
): { title: string; href: string } | undefined {
  const link = ruleLink(
    rule,
    packs.map(({ manifest }) => manifest.id),
  );
  return link && { title: link.title, href: site + link.path };
}

/** It opens in another tab, so that the game stays in view. */
export function RuleLink({ rule, catalog }: { rule: string; catalog: Catalog }): VNode | null {
  const address = ruleAddress(rule, catalog);
  if (!address) return null;
  return (
    <a class="rule-link" href={address.href} target="_blank" rel="noreferrer">
      {address.title}
    </a>
  );
}

/** The index of the special rule whose firing this is. */
export function specialRuleOf(event: GameEvent): number | undefined {
  return event.kind === 'rule-fired' && 'index' in event && typeof event.index === 'number'
    ? event.index
    : undefined;
}

export function TextLink({ file, path }: { file: DraftFile; path: Path }): VNode {
  const show = (): void => {
    layout.showSide(file, 'text');
    file.select(path);
  };
  return (
    <button type="button" class="rule-link" onClick={show}>
      Show in the text
    </button>
  );
}
