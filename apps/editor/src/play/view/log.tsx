import { useSignal } from '@preact/signals';
import type { Engine, GameEvent, Stage, Viewer } from '@shamble/engine';
import type { Narrator } from '@shamble/render';
import type { Catalog, Path } from '@shamble/schema';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DraftFile } from '../../draft/draft-file.ts';
import { RuleLink, specialRuleOf, TextLink } from './rule-link.tsx';

interface LogProps {
  readonly file: DraftFile;
  readonly stages: readonly Stage[];
  readonly engine: Engine;
  readonly narrator: Narrator;
  readonly catalog: Catalog;
  readonly viewer: Viewer;
  /** What was recorded of a saved game that could not be played again to its end. */
  readonly before?: readonly string[];
  readonly after?: readonly string[];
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

function Recorded({ title, lines }: { title: string; lines: readonly string[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>{title}</summary>
      <ol>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </details>
  );
}

export function Log(props: LogProps): VNode {
  const { file, stages, catalog, pathOfRule, before = [], after = [] } = props;
  const wanted = useSignal(LINES_AT_FIRST);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => box.current?.scrollTo(0, box.current.scrollHeight),
    [stages.length, stages.at(-1)?.events.length],
  );
  const lines = lastLines(props, wanted.value);
  return (
    <section class="game-log" role="log" aria-label="Log" ref={box}>
      {lines.length > wanted.value && (
        <button type="button" class="button small" onClick={() => (wanted.value *= 4)}>
          Show earlier lines
        </button>
      )}
      <Recorded title="Before the saved position" lines={before} />
      <ol>
        {lines.slice(-wanted.value).map(({ key, text, event, isLatest }) => {
          const special = specialRuleOf(event);
          const path = special === undefined ? undefined : pathOfRule(special);
          return (
            <li key={key} data-latest={isLatest} data-special={special !== undefined}>
              <span>{text}</span>
              {path ? (
                <TextLink file={file} path={path} />
              ) : (
                <RuleLink rule={event.rule} catalog={catalog} />
              )}
            </li>
          );
        })}
      </ol>
      <Recorded title="Taken back by a change of the rules" lines={after} />
    </section>
  );
}
