import { isZombicide, runExample, type Stage, type ZombicideTable } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import {
  gameScene,
  type Narrator,
  narratorFor,
  type Panel,
  sceneSvg,
  zombicideNarrator,
} from '@shamble/render';
import {
  ContentError,
  catalogFor,
  type Example,
  filesOf,
  type Library,
  packsInUse,
  withPacks,
} from '@shamble/schema';

/** One picture of a step-through diagram. */
export interface Frame {
  /** Markdown. */
  caption: string;
  /** What the engine did, in sentences. */
  log: string[];
  /** SVG, in the games that have a board. */
  board?: string;
  panels: Panel[];
}

/** Plays an example and pictures each step. Throws if it does not go as the file says. */
export function framesOf(example: Example, library: Library, pack: string): Frame[] {
  const { game, match, stages, failures } = runExample(example, library, pack);
  if (!game || !match || failures.length > 0) {
    const reasons = failures.map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new ContentError(
      `The example "${example.id}" of ${pack} fails, as "shamble test" will show. ${reasons.join(' ')}`,
    );
  }
  const narrator: Narrator = isZombicide(game)
    ? zombicideNarrator(game)
    : narratorFor(setupOf(example, library, pack), game);

  const frame = (caption: string, { state, events }: Stage): Frame => {
    const log = events.flatMap((event) => narrator.event(event) ?? []);
    const view = game.engine.view(state, 'onlooker');
    const panels = narrator.panels(view);
    if (!isZombicide(game)) return { caption, log, panels };
    const scene = gameScene(game.sceneOf(view as ZombicideTable));
    return { caption, log, board: sceneSvg(scene), panels };
  };

  const setUp = new Set(match.opening.events);
  const steps = stages.map(({ state, events }, index) =>
    frame(example.steps[index]?.say ?? '', {
      state,
      events: events.filter((event) => !setUp.has(event)),
    }),
  );
  if (!example.steps[0]?.do) return steps;
  return [
    frame(example.description ?? 'The position at the start.', { ...match.opening, events: [] }),
    ...steps,
  ];
}

function setupOf(
  example: Example,
  library: Library,
  ownPack: string,
): Parameters<typeof narratorFor>[0] {
  for (const pack of packsInUse(library, [...example.uses, ownPack]).reverse()) {
    const content = filesOf(pack, 'setup').find((file) => file.content.id === example.of)?.content;
    if (content) return { content, catalog: catalogFor(library, content.uses, pack.manifest.id) };
  }
  throw new Error(`The example "${example.id}" of ${ownPack} has no set-up.`);
}

/** Examples were written for the built-in packs as they ship, whatever an owner has replaced in them. */
export const asShipped = (library: Library): Library =>
  withPacks(library, [...builtInLibrary.values()]);
