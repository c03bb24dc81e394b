import type { Panel } from '@shamble/render';
import type { VNode } from 'preact';

/** The narrator indents what a figure holds, and starts a goal with how it stands. */
function toneOf(line: string): string | undefined {
  return line.startsWith(' ') ? 'held' : /^(Done|Now|Later)[:,]/.exec(line)?.[1]?.toLowerCase();
}

export function Panels({ panels }: { panels: readonly Panel[] }): VNode {
  return (
    <>
      {panels.map(({ title, lines }, index) => (
        <section key={index} class="game-panel" aria-label={title}>
          <h3>{title}</h3>
          <ul>
            {lines.map((line, at) => (
              <li key={at} data-tone={toneOf(line)}>
                {line}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
