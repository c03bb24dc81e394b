import { catalogFor, type ModuleId, type Path } from '@shamble/schema';
import { quote } from '@shamble/schema/internal';
import { boxWith, EDITIONS, mixesEditions, modulesOf } from '../analysis/editions.ts';
import { Names } from '../analysis/names.ts';
import type { Subject } from '../analysis/subject.ts';
import type { Related } from './check.ts';
import { type Finding, inKind, together } from './check.ts';
import { addToUses } from './fixes.ts';

const DO_NOT_MIX = 'both editions of Zombicide, whose rules and tiles do not mix';

/** What brings an edition into a file. */
interface Cause {
  words: string;
  /** Where it is written, if that is the `pack.yaml` above the file. */
  inManifest?: Related;
}

function packBringing(
  edition: ModuleId,
  uses: readonly string[],
  { project }: Subject,
): string | undefined {
  return uses.find((id) => catalogFor(project.definitions, [id]).modules.has(edition));
}

function causeOf(edition: ModuleId, subject: Subject): Cause {
  const { project, file, played } = subject;
  const own = packBringing(edition, subject.uses, subject);
  if (own) return { words: `${quote(own)}, under "uses" here` };

  const above = project.manifestOf(file);
  const written = (item: string, key: string, list: readonly string[]): Cause => {
    const isHere = above?.file === file;
    const path = [key, list.indexOf(item)];
    return {
      words: `${quote(item)}, under ${quote(key)} ${isHere ? 'here' : 'in pack.yaml'}`,
      inManifest: isHere
        ? undefined
        : { file: above?.file, path, message: 'Every file of the pack builds on this.' },
    };
  };
  const { uses = [], modules = [] } = above?.manifest ?? {};
  const inherited = packBringing(edition, uses, subject);
  if (inherited) return written(inherited, 'uses', uses);
  if (modules.includes(edition)) return written(edition, 'modules', modules);

  const ofPlayed = played?.kind === 'mission' && packBringing(edition, played.uses, subject);
  return { words: ofPlayed ? `${quote(ofPlayed)}, which the mission uses` : 'the pack itself' };
}

function usesPath({ source }: Subject): Path {
  return [source.node(['uses']) ? 'uses' : 'kind'];
}

function* bothEditions(subject: Subject): Iterable<Finding> {
  const path = usesPath(subject);
  const isOwnDoing = !subject.ownPack || path[0] === 'uses';
  if (!subject.knowsItsPacks || !isOwnDoing || !mixesEditions(modulesOf(subject))) return;
  const first = causeOf('first-edition', subject);
  const second = causeOf('second-edition', subject);
  const related = first.inManifest ?? second.inManifest;
  const otherWay =
    related?.path[0] === 'uses' && !(first.inManifest && second.inManifest)
      ? ', or move "uses" from pack.yaml into each file, so that the pack can hold both'
      : '';
  yield {
    path,
    message: `The packs in use are of ${DO_NOT_MIX}. The first comes from ${first.words}; the second from ${second.words}. Keep the packs of one${otherWay}.`,
    ...(related && { related }),
  };
}

export function lacksGame({ draft, catalog, source }: Subject): boolean {
  const hasBoard =
    draft.kind === 'mission' ||
    (draft.kind === 'example' && source.node(['position']) !== undefined);
  return hasBoard && !EDITIONS.some((edition) => catalog.modules.has(edition));
}

function* noEdition(subject: Subject): Iterable<Finding> {
  if (!subject.knowsItsPacks || !lacksGame(subject)) return;
  const { project, mentions } = subject;
  const tile = mentions.references.find(({ namespaces }) => namespaces[0] === 'tile');
  const everywhere = new Names(
    [...project.definitions.values()].map((pack) => project.namesOf(pack)),
  );
  const pack =
    (tile && everywhere.find(['tile'], tile.name)?.pack) ?? boxWith(subject, 'first-edition');
  yield {
    path: usesPath(subject),
    message: `No pack in use brings the rules of Zombicide. Name one under "uses"${pack ? `, as in "uses: [${pack}]"` : ''}.`,
    fix: pack === undefined ? undefined : addToUses(subject, pack),
  };
}

/** A campaign's missions are played with its packs as well as their own. */
const chaptersOfOtherEdition = inKind('campaign', function* ({ chapters }, subject) {
  const { project, catalog, knowsItsPacks } = subject;
  const [edition, second] = EDITIONS.filter((each) => catalog.modules.has(each));
  const other = EDITIONS.find((each) => each !== edition);
  if (!knowsItsPacks || !edition || second || !other) return;
  for (const [index, { mission }] of chapters.entries()) {
    const played = project.playable(catalog.packs, mission);
    const pack = played?.kind === 'mission' && packBringing(other, played.uses, subject);
    if (!pack) continue;
    yield {
      path: ['chapters', index, 'mission'],
      message: `${quote(mission)} uses ${quote(pack)}, and the campaign has ${causeOf(edition, subject).words}. That makes ${DO_NOT_MIX}. Keep to missions of the campaign's edition.`,
    };
  }
});

export const editionProblems = together(bothEditions, noEdition, chaptersOfOtherEdition);
