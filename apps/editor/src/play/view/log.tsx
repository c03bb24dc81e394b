import { useSignal } from '@preact/signals';
import type { Engine, GameEvent, Stage, Viewer } from '@shamble/engine';
import type { Narrator } from '@shamble/render';
import type { Catalog, Path } from '@shamble/schema';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { RuleLink, specialRuleOf, TextLink } from './rule-link.tsx';

interface LogProps {
  readonly stages: readonly Stage[];
  readonly engine: Engine;
  readonly narrator: Narrator;
  readonly catalog: Catalog;
  readonly viewer: Viewer;
  /** Where the open file has the special rule that fired, if it does. */
  readonly pathOfRule: (index: number) => Path | undefined;
}

interface Line {
  readonly key: string;
  readonly text: string;
  readonly event: GameEvent;
  readonly isLatest: boolean;
}

const LINES_AT_FIRST = 60;

/** Whole stages from the end, until there are enough lines. */
function lastLines({ stages, engine, narrator, viewer }: LogProps, wanted: number): Line[] {
  const lines: Line[] = [];
  for (let at = stages.length - 1; at >= 0 && lines.length <= wanted; at--) {
    const told = (stages[at]?.events ?? []).flatMap((secret, index) => {
      const event = engine.redact(secret, viewer);
      const text = event && narrator.event(event);
      const isLatest = at === stages.length - 1;
      return event && text ? { key: `${at}.${index}`, text, event, isLatest } : [];
    });
    lines.unshift(...told);
  }
  return lines;
}

export function Log(props: LogProps): VNode {
  const { stages, catalog, pathOfRule } = props;
  const wanted = useSignal(LINES_AT_FIRST);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [stages.at(-1)]);
  const lines = lastLines(props, wanted.value);
  return (
    <section class="game-log" role="log" aria-label="Log" ref={box}>
      {lines.length > wanted.value && (
        <button type="button" class="button small" onClick={() => (wanted.value *= 4)}>
          Show earlier lines
        </button>
      )}
      <ol>
        {lines.slice(-wanted.value).map(({ key, text, event, isLatest }) => {
          const special = specialRuleOf(event);
          const path = special === undefined ? undefined : pathOfRule(special);
          return (
            <li key={key} data-latest={isLatest} data-special={special !== undefined}>
              <span>{text}</span>
              {path ? <TextLink path={path} /> : <RuleLink rule={event.rule} catalog={catalog} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
