import { sourcesJson } from './generated/sources.ts';

const texts: Record<string, string> = JSON.parse(sourcesJson);

/** The YAML of every built-in file as it was written, by `<pack>/<path inside the pack>`. */
export const builtInSources: ReadonlyMap<string, string> = new Map(Object.entries(texts));
