import { effect, untracked } from '@preact/signals';
import { createLineIndex, readYaml } from '@shamble/schema';
import type { Draft } from '../draft/draft.ts';
import { layout } from '../shell/layout.ts';
import { startColors } from './colors.ts';
import { startLanguage } from './language.ts';
import { Models, modelOf, pathOf, rangeIn } from './models.ts';
import { monaco } from './monaco.ts';
import { startSchemaHelp } from './schema-help.ts';

type Editor = monaco.editor.IStandaloneCodeEditor;

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: 'The file as text',
  automaticLayout: true,
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  padding: { top: 10, bottom: 10 },
  fontSize: 13,
  lineHeight: 21,
  lineNumbersMinChars: 3,
  wordWrap: 'on',
  matchBrackets: 'never',
  selectionHighlight: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  wrappingIndent: 'indent',
  // Values are strings to Monaco, and they are what we complete.
  quickSuggestions: { other: true, strings: true },
  // Completing reads the file again, which can wait for the problems and the board.
  quickSuggestionsDelay: 200,
  // These three would load workers before anyone has asked for help.
  wordBasedSuggestions: 'off',
  foldingStrategy: 'indentation',
  occurrencesHighlight: 'off',
};

type Stop = () => void;

startColors();
const showSchemaOf = startSchemaHelp();

/** Shows the open file, with the cursor where it was left or where the author asks for it. */
function showOpenFile(view: Editor, draft: Draft): Stop {
  const models = new Models(draft);
  const places = new WeakMap<monaco.editor.ITextModel, monaco.editor.ICodeEditorViewState | null>();
  const stop = effect(() => {
    const changedAt = models.follow();
    const [before, model, sought] = [
      view.getModel(),
      modelOf(draft.open.path),
      layout.sought.value,
    ];
    untracked(() => {
      if (before !== model) {
        if (before) places.set(before, view.saveViewState());
        view.setModel(model);
        view.restoreViewState((model && places.get(model)) ?? null);
      }
      if (changedAt && view.hasTextFocus()) {
        view.setPosition(changedAt, 'view');
        view.revealPosition(changedAt);
      }
    });
    if (!sought) return;
    layout.sought.value = undefined;
    // Its pane may only be on its way to the screen.
    requestAnimationFrame(() => {
      view.layout();
      view.setPosition({ lineNumber: sought.line, column: sought.column }, 'reveal');
      view.revealLineInCenterIfOutsideViewport(sought.line);
      view.focus();
    });
  });
  return () => {
    stop();
    models.dispose();
  };
}

/** The cursor selects its thing in the views. */
function followCursor(view: Editor, draft: Draft): Stop {
  const select = (): void => {
    const [model, position, file] = [view.getModel(), view.getPosition(), draft.open];
    const yaml = file.source.peek();
    if (!model || !position || !yaml || yaml.text !== file.data) return;
    // In the indent or after the line's end, the cursor means what the line holds.
    const indent = /^[\s-]*/.exec(model.getLineContent(position.lineNumber))?.[0].length ?? 0;
    const column = Math.max(position.column, indent + 1);
    const offset = createLineIndex(yaml.text).offsetAt({ line: position.lineNumber, column });
    file.selection.value = { path: yaml.pathAt(offset).path, by: 'cursor' };
  };
  view.onDidChangeCursorPosition(({ source: cause }) => {
    if (cause === 'reveal' || (cause !== 'view' && view.hasWidgetFocus())) untracked(select);
  });
  return effect(() => {
    if (draft.open.source.value && view.hasWidgetFocus()) untracked(select);
  });
}

/** What the views select is marked in the text. */
function markSelection(view: Editor, draft: Draft): Stop {
  const mark = view.createDecorationsCollection();
  return effect(() => {
    const { path, by } = draft.open.selection.value;
    mark.clear();
    if (by === 'cursor' || path.length === 0) return;
    untracked(() => {
      const yaml = readYaml(draft.open.text).source;
      if (!yaml?.node(path)) return;
      const range = rangeIn(yaml.text, yaml.span(path));
      mark.set([{ range, options: { className: 'chosen-in-view' } }]);
      view.setPosition(range.getStartPosition(), 'view');
      view.revealRangeInCenterIfOutsideViewport(range);
    });
  });
}

function connect(draft: Draft): monaco.IDisposable[] {
  const { editor, Range } = monaco;
  return [
    // Monaco's keys and menus keep their names for these, and reach the draft's history.
    editor.registerCommand('undo', () => draft.undo()),
    editor.registerCommand('redo', () => draft.redo()),
    editor.registerEditorOpener({
      openCodeEditor(_source, uri, place) {
        const file = draft.files.get(pathOf(uri));
        if (!place || !file) return false;
        const { lineNumber, column } =
          'lineNumber' in place ? place : Range.getStartPosition(place);
        layout.showInText(file, { line: lineNumber, column });
        return true;
      },
    }),
  ];
}

/** It returns how to take the editor away again. */
export function mountTextEditor(element: HTMLElement, draft: Draft): Stop {
  const view = monaco.editor.create(element, OPTIONS);
  const stops = [
    showOpenFile(view, draft),
    followCursor(view, draft),
    markSelection(view, draft),
    startLanguage(draft),
    effect(() => showSchemaOf(draft.open.kind.value.latest ?? 'mission')),
  ];
  const connections = connect(draft);
  return () => {
    view.dispose();
    for (const stop of stops) stop();
    for (const connection of connections) connection.dispose();
  };
}
