import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { template } from '@shamble/packs/templates';
import { expect, onTestFinished, test } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI, folderWith } from '../testing/shamble.ts';

const DECK = template('deck', { id: 'shed', title: 'Shed' });
const MISSION = template('mission', { id: 'night', title: 'Night' }).replace(
  'at: G1,',
  'at: G1, gives: nail-gun,',
);

const documentOf = (text) => TextDocument.create('', 'yaml', 1, text);
const positionOf = (text, word) => documentOf(text).positionAt(text.indexOf(word));
const edited = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);

/** A text editor's side of the protocol, on a pack with a mission and a deck. */
async function startEditor(more = {}) {
  const folder = folderWith({
    ...more,
    'pack.yaml': 'format: 1\nkind: pack\nid: fans\ntitle: Fans\nuses: [zombicide-1e]\n',
    'my shed.yaml': DECK,
    'night.yaml': MISSION,
  });
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio']);
  onTestFinished(() => void server.kill());
  const connection = createMessageConnection(server.stdout, server.stdin);
  const published = new Map();
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
    published.set(uri, diagnostics);
  });
  // Or a request to a dead server would wait out the test's whole time.
  server.on('close', () => connection.dispose());
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  const notify = (what, params) => connection.sendNotification(`textDocument/${what}`, params);
  return {
    server,
    connection,
    mission: pathToFileURL(join(folder, 'night.yaml')).href,
    deck: pathToFileURL(join(folder, 'my shed.yaml')).href,
    open: (uri, text) =>
      notify('didOpen', { textDocument: { uri, text, version: 1, languageId: 'yaml' } }),
    type: (uri, text) =>
      notify('didChange', { textDocument: { uri, version: 2 }, contentChanges: [{ text }] }),
    close: (uri) => notify('didClose', { textDocument: { uri } }),
    ask: (what, uri, params) =>
      connection.sendRequest(`textDocument/${what}`, { textDocument: { uri }, ...params }),
    problems: (uri) => expect.poll(() => published.get(uri), { timeout: 30_000 }),
  };
}

test('shows problems, mends one by a quick fix, and ends when asked', async () => {
  const { server, connection, open, type, ask, problems } = await startEditor();
  const uri = 'untitled:Untitled-1';
  const text = DECK.replace('title', 'titel');
  const range = { start: { line: 3, character: 0 }, end: { line: 3, character: 5 } };
  await open(uri, text);
  await open('untitled:Workflow', 'on: push\njobs: {}\n');
  await problems(uri).toMatchObject([{ code: 'unknown-key', severity: 1, range }]);
  await problems('untitled:Workflow').toEqual([]);

  const [fix] = await ask('codeAction', uri, { range, context: { diagnostics: [] } });
  expect(edited(text, fix.edit.changes[uri])).toBe(DECK);
  await type(uri, DECK);
  await problems(uri).toEqual([]);

  await connection.sendRequest('shutdown');
  connection.sendNotification('exit');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test('an unsaved edit to one file counts in another, until it is closed', async () => {
  const { mission, deck, open, type, close, problems } = await startEditor();
  await open(mission, MISSION);
  await open(deck, DECK);
  await problems(mission).toEqual([]);
  await type(deck, DECK.replace('nail-gun', 'staple-gun'));
  await problems(mission).toMatchObject([{ message: expect.stringContaining('nail-gun') }]);
  await close(deck);
  await problems(mission).toEqual([]);
});

test('completes, explains, finds and renames an id across the pack', async () => {
  const { mission, deck, open, ask } = await startEditor();
  await open(mission, MISSION);
  const position = positionOf(MISSION, 'nail-gun');

  const completions = await ask('completion', mission, { position });
  expect(completions.map(({ label }) => label)).toContain('garden-spade');
  expect((await ask('hover', mission, { position })).contents.value).toContain('Nail Gun');
  expect(await ask('definition', mission, { position })).toMatchObject({
    uri: deck,
    range: { start: positionOf(DECK, 'nail-gun') },
  });

  const { changes } = await ask('rename', mission, { position, newName: 'stapler' });
  expect(edited(MISSION, changes[mission])).toBe(MISSION.replace('nail-gun', 'stapler'));
  expect(edited(DECK, changes[deck])).toBe(DECK.replace('nail-gun', 'stapler'));
  await expect(ask('rename', mission, { position, newName: 'not an id' })).rejects.toMatchObject({
    code: -32803,
  });
});

test('a quick fix may edit the pack.yaml above the file', async () => {
  const { mission, open, ask } = await startEditor();
  const text = `${MISSION}defeat: [{ achieved: pass }]\n`;
  await open(mission, text);
  const start = positionOf(text, 'achieved');
  const params = { range: { start, end: start }, context: { diagnostics: [] } };
  const [fix] = await ask('codeAction', mission, params);
  expect(fix.edit.changes).toEqual({
    [new URL('pack.yaml', mission).href]: [
      expect.objectContaining({ newText: '\nmodules: [campaign]' }),
    ],
  });
});

test("obeys the collection's policy", async () => {
  const policy = 'policy: { required: [code], ignore: ["my *"] }';
  const { open, mission, deck, problems } = await startEditor({
    'shamble.yaml': `format: 1\nkind: collection\ntitle: Club\n${policy}\n`,
  });
  await open(deck, DECK.replace('title', 'titel'));
  await open(mission, template('mission', { id: 'night', title: 'Night' }));
  await problems(mission).toMatchObject([{ code: 'required-key', severity: 1 }]);
  await problems(deck).toEqual([]);
});

test('counts a byte order mark, and reads any address', async () => {
  const { mission, open, ask, problems } = await startEditor();
  const text = `\uFEFF${DECK.replace('format', 'fromat')}`;
  const odd = mission.replace('night', '100%');
  for (const uri of ['file://elsewhere/a%2Fb.yaml', 'file:///%00.yaml']) await open(uri, '');
  await open(odd, text.replace('shed', 'hut').replace(/id: (garden|nail)/g, 'id: my-$1'));
  const range = { start: { line: 0, character: 1 }, end: { line: 0, character: 7 } };
  await problems(odd).toMatchObject([{ code: 'unknown-key', range }]);
  const [fix] = await ask('codeAction', odd, { range, context: { diagnostics: [] } });
  expect(edited(text, fix.edit.changes[odd])).toBe(`\uFEFF${DECK}`);
});

test('leaves the declaration out of the references when asked', async () => {
  const { mission, deck, open, ask } = await startEditor();
  await open(mission, MISSION);
  const position = positionOf(MISSION, 'nail-gun');
  const found = async (includeDeclaration) =>
    (await ask('references', mission, { position, context: { includeDeclaration } })).map(
      ({ uri }) => uri,
    );
  expect([await found(true), await found(false)]).toEqual([[deck, mission], [mission]]);
});
