import type { GameEvent } from '@shamble/engine';
import { ruleLink } from '@shamble/packs';
import type { Catalog } from '@shamble/schema';
import type { VNode } from 'preact';
import { select } from '../../document/editing.ts';
import { site } from '../../document/library.ts';
import { pane, showsText } from '../../shell/panes.ts';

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

export function TextLink({ path }: { path: readonly (string | number)[] }): VNode {
  const show = (): void => {
    showsText.value = true;
    pane.value = 'text';
    select(path);
  };
  return (
    <button type="button" class="rule-link" onClick={show}>
      Show in the text
    </button>
  );
}
