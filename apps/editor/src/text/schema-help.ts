// Completion of keys and help on them, from the JSON Schema of the open file's kind.
import { type ContentKind, jsonSchemaOf } from '@shamble/schema';
import { configureMonacoYaml, type JSONSchema } from 'monaco-yaml';
import { site } from '../draft/library.ts';
import { monaco } from './monaco.ts';
import YamlWorker from './yaml.worker.ts?worker';

/** monaco-yaml starts its worker in a way that Monaco has since dropped. */
function createWebWorker({
  createData,
}: {
  createData: unknown;
}): monaco.editor.MonacoWebWorker<object> {
  const worker = new YamlWorker();
  worker.postMessage('ignore');
  worker.postMessage(createData);
  return monaco.editor.createWebWorker({ worker });
}

/** The validator does the rest, and each of these would wake the worker as the author types. */
const UNWANTED = ['CodeAction', 'Definition', 'DocumentSymbol', 'FoldingRange', 'Link', 'Rename'];

/** It returns how to say which kind of file is open. */
export function startSchemaHelp(): (kind: ContentKind) => void {
  const ignore = (): monaco.IDisposable => ({ dispose() {} });
  const ignored = Object.fromEntries(UNWANTED.map((name) => [`register${name}Provider`, ignore]));
  const adapted = {
    ...monaco,
    editor: { ...monaco.editor, createWebWorker },
    languages: { ...monaco.languages, ...ignored },
  };
  const service = configureMonacoYaml(
    adapted as unknown as Parameters<typeof configureMonacoYaml>[0],
    {
      validate: false,
      enableSchemaRequest: false,
    },
  );
  let shown: ContentKind | undefined;
  return (kind) => {
    if (kind === shown) return;
    shown = kind;
    const [uri, schema] = [`${site}schemas/${kind}.json`, jsonSchemaOf(kind) as JSONSchema];
    service.update({ schemas: [{ uri, fileMatch: ['*.yaml', '*.yml'], schema }] });
  };
}
