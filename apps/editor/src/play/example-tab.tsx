import { useComputed, useSignal } from '@preact/signals';
import { type ExampleRun, isZombicide, runExample } from '@shamble/engine';
import type { FileReport } from '@shamble/lint';
import { gameScene, type Narrator, narratorFor, zombicideNarrator } from '@shamble/render';
import { type Catalog, catalogFor, type Example, filesOf, type Library } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { CircleCheck, CircleDashed, CircleX } from 'lucide-preact';
import type { VNode } from 'preact';
import { Viewport } from '../board/viewport.tsx';
import type { DraftFile } from '../draft/draft-file.ts';
import { Playable } from './game/playable.ts';
import { Log } from './view/log.tsx';
import { Panels } from './view/panels.tsx';
import { TextLink } from './view/rule-link.tsx';
import { sceneAt } from './view/scene-at.ts';
import { Survivors } from './view/survivors.tsx';
import './play.css';

interface ShownRun extends ExampleRun {
  readonly example: Example;
  readonly catalog: Catalog;
  readonly narrator: Narrator | undefined;
}

function narratorOf(
  { game }: ExampleRun,
  { of }: Example,
  { packs }: Catalog,
  library: Library,
): Narrator | undefined {
  if (!game) return undefined;
  if (isZombicide(game)) return zombicideNarrator(game);
  for (const { manifest } of packs.toReversed()) {
    const pack = library.get(manifest.id);
    const content = pack && filesOf(pack, 'setup').find((file) => file.content.id === of)?.content;
    if (content)
      return narratorFor(
        { content, catalog: catalogFor(library, content.uses, manifest.id) },
        game,
      );
  }
  return undefined;
}

function runOf({
  content: example,
  catalog,
  library,
  pack,
  diagnostics,
}: FileReport): ShownRun | undefined {
  if (example?.kind !== 'example' || !catalog || !library) return undefined;
  if (diagnostics.some(({ severity }) => severity === 'error')) return undefined;
  const run = runExample(example, library, pack);
  return { ...run, example, catalog, narrator: narratorOf(run, example, catalog, library) };
}

function Verdict({ file, failures }: ShownRun & { file: DraftFile }): VNode {
  return (
    <section class="ending" role="status" data-result={failures.length === 0 ? 'won' : 'lost'}>
      <h2>{failures.length === 0 ? 'The example passes' : 'The example fails'}</h2>
      {failures.map(({ path, message }) => (
        <p key={message}>
          {capitalise(message)} <TextLink file={file} path={path} />
        </p>
      ))}
    </section>
  );
}

/** Runs an example as `shamble test` does, and shows how things stand after each step. */
export function ExampleTab({ file }: { file: DraftFile }): VNode {
  const chosen = useSignal(Number.POSITIVE_INFINITY);
  const run = useComputed(() => runOf(file.part(Playable).report.value)).value;
  if (!run) return <p class="empty">The example runs once the problems in the text are mended.</p>;
  const { game, match, narrator, stages, failures, example, catalog } = run;
  if (!game || !match || !narrator)
    return (
      <div class="sheet">
        <Verdict file={file} {...run} />
      </div>
    );
  const shown = Math.min(chosen.value, stages.length - 1);
  const { state } = stages[shown] ?? match.opening;
  const scene = sceneAt(game, state);
  const failed = failures.find(({ path }) => path[0] === 'steps')?.path[1];
  return (
    <div class="play">
      <div class="table" data-board={scene !== undefined}>
        {scene ? (
          <div class="stage">
            <Viewport scene={gameScene(scene)} label="The board after the chosen step" />
          </div>
        ) : (
          <div class="stage padded card-table">
            <Panels panels={narrator.panels(game.engine.view(state, 0))} />
          </div>
        )}
        <aside class="inspector" aria-label="The example">
          <Verdict file={file} {...run} />
          <ol class="step-list" aria-label="Steps">
            {example.steps.map(({ say }, index) => {
              const Icon =
                index === failed ? CircleX : index < stages.length ? CircleCheck : CircleDashed;
              return (
                <li key={index}>
                  <button
                    type="button"
                    aria-pressed={index === shown}
                    disabled={index >= stages.length}
                    onClick={() => (chosen.value = index)}
                  >
                    <Icon size={16} /> {say ?? `Step ${index + 1}`}
                  </button>
                </li>
              );
            })}
          </ol>
          {scene && <Survivors scene={scene} />}
        </aside>
        <Log
          file={file}
          stages={stages.slice(0, shown + 1)}
          engine={game.engine}
          narrator={narrator}
          catalog={catalog}
          viewer="onlooker"
          pathOfRule={(index) => example.position && ['position', 'special-rules', index]}
        />
      </div>
    </div>
  );
}
