import { faultOfFont, findAsset, PICTURE_LIMITS, readPicture } from '@shamble/render';
import { roleOf } from '@shamble/schema';
import { guess, quote } from '@shamble/schema/internal';
import type { Asset } from '../analysis/mentions.ts';
import type { Subject } from '../analysis/subject.ts';
import { linksOfYaml } from '../prose/checks.ts';
import type { Check, Finding } from './check.ts';
import { exampleMission, examples, header } from './examples.ts';

const isPrintable = (path: string): boolean => /\.(?:png|jpe?g)$/i.test(path);

function faultOf(kind: Asset['kind'], bytes: Uint8Array): string | undefined {
  const reading = kind === 'font' ? faultOfFont(bytes) : readPicture(bytes);
  return typeof reading === 'string' ? reading : undefined;
}

function problemOf(
  { kind, name }: Asset,
  { project, file, ownPack, catalog }: Subject,
): string | undefined {
  const pack = catalog.packs.find(({ manifest }) => manifest.id === ownPack);
  if (!pack) {
    return `A ${kind} must be a file of the pack, and this file lies in none. Make one with "shamble new pack", and move both there.`;
  }
  const asset = findAsset({ pack, path: file.slice(project.folderOf(file)?.prefix.length) }, name);
  if (asset) {
    const fault = faultOf(kind, asset.bytes);
    return fault && `${quote(name)} cannot be used as a ${kind}: ${fault}.`;
  }
  const paths = [...(pack.assets?.keys() ?? [])].filter((path) => roleOf(path) === kind);
  const ending = `/${name.toLowerCase().replace(/.*[/\\]/, '')}`;
  const meant =
    paths.find((path) => `/${path.toLowerCase()}`.endsWith(ending)) ?? guess(name, paths)?.name;
  return `The pack has no ${kind} ${quote(name)}.${meant ? ` Did you mean ${quote(meant)}?` : ''}`;
}

function* badAssets(subject: Subject): Iterable<Finding> {
  for (const asset of subject.mentions.assets) {
    const message = problemOf(asset, subject);
    if (message) yield { path: asset.path, message };
  }
  // A picture in some prose that is not there at all is a dead link.
  for (const { url, destination, span, path = [] } of subject.once(linksOfYaml)) {
    if (destination.to !== 'file' || !isPrintable(destination.file)) continue;
    const bytes = subject.project.files.get(destination.file);
    const fault = typeof bytes === 'object' && faultOf('picture', bytes);
    if (fault)
      yield { path, span, message: `${quote(url)} cannot be used as a picture: ${fault}.` };
  }
}

export const assetCheck: Check = {
  code: 'bad-asset',
  severity: 'error',
  title: 'A picture or a font is missing or cannot be used',
  explanation: `\`picture\` and \`font\` name a file of the pack, from the file that they are written in or from the pack's folder. Capital letters count. A picture is a PNG or JPEG of at most ${PICTURE_LIMITS.megabytes} MB and ${PICTURE_LIMITS.pixels} pixels a side. A font is one TrueType or OpenType file.`,
  ...examples(exampleMission({ rest: '⟦\npicture: pictures/shop.png|⟧' })),
  packFiles: {
    'pack.yaml': `${header('pack', 'high-street', 'High Street')}\nuses: [zombicide-1e]\n`,
  },
  find: badAssets,
};
