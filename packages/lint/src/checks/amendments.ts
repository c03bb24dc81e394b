import { quote } from '@shamble/schema/internal';
import type { Subject } from '../analysis/subject.ts';
import type { Check, Finding } from './check.ts';
import { examples, header } from './examples.ts';

function* idleAmendments({ content, catalog, project, ownPack }: Subject): Iterable<Finding> {
  const amends = project.definitions.get(ownPack ?? '')?.manifest.amends;
  const amended = project.definitions.get(amends ?? '');
  if (!amends || !amended) return;
  if (content?.kind === 'pack' && !content.uses.includes(amends)) {
    yield { path: ['amends'], message: `Add ${quote(amends)} to "uses" too.` };
  }
  if (content?.kind !== 'mission' && content?.kind !== 'deck') return;
  if (content.kind === 'deck' && content.replaces.length > 0) return;
  const rivals = catalog.packs.filter(({ manifest }) => manifest.id !== ownPack);
  const ids = rivals
    .flatMap((pack) => project.namesOf(pack).inNamespace.get(content.kind) ?? [])
    .map(({ name }) => name);
  if (ids.includes(content.id)) return;
  yield {
    path: ['id'],
    message: `${quote(amends)} has no ${content.kind} ${quote(content.id)}, so this one is added and replaces nothing. To replace one, take its id: ${ids.map(quote).join(', ')}.`,
  };
}

export const amendmentChecks: Check[] = [
  {
    code: 'replaces-nothing',
    severity: 'warning',
    title: 'A pack that amends a box replaces nothing in it',
    explanation:
      'In a pack with `amends`, a mission or deck takes the place of the one with the same `id`. With another id, the stand-in stays in play beside it. The amended pack must be under `uses` too.',
    ...examples(
      `${header('pack', 'my-pariz', 'My PariZ')}\nuses: [⟦zombicide-2e|pariz⟧]\namends: pariz\n`,
    ),
    file: 'pack.yaml',
    find: idleAmendments,
  },
];
