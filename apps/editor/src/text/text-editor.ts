import { effect, untracked } from '@preact/signals';
import { readYaml } from '@shamble/schema';
import { source } from '../document/analysis.ts';
import { selection } from '../document/editing.ts';
import { activePath, modelOf, opening, pathOf, plainText, rangeIn } from '../document/files.ts';
import { monaco } from './monaco.ts';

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

let editor: Editor | undefined;

/** Opens a file of the draft with the cursor at a place. */
export function reveal(path: string, { lineNumber, column }: monaco.IPosition): void {
  activePath.value = path;
  editor?.layout();
  editor?.setPosition({ lineNumber, column }, 'reveal');
  editor?.revealLineInCenterIfOutsideViewport(lineNumber);
  editor?.focus();
}

function showActiveFile(view: Editor): void {
  const places = new WeakMap<monaco.editor.ITextModel, monaco.editor.ICodeEditorViewState | null>();
  const show = (): void => {
    const [before, model] = [view.getModel(), modelOf(activePath.peek())];
    if (before === model) return;
    if (before) places.set(before, view.saveViewState());
    view.setModel(model);
    view.restoreViewState((model && places.get(model)) ?? null);
    selection.value = { path: [], by: 'cursor' };
  };
  activePath.subscribe(show);
  opening.subscribe(show);
}

/** The cursor selects its thing in the views, and what they select is marked in the text. */
function shareSelection(view: Editor): void {
  const mark = view.createDecorationsCollection();
  const followCursor = (): void => {
    const [model, position] = [view.getModel(), view.getPosition()];
    const yaml = source.peek();
    if (!model || !position || yaml?.text !== model.getValue()) return;
    // In the indent or after the line's end, the cursor means what the line holds.
    const { lineNumber } = position;
    const indent = /^[\s-]*/.exec(model.getLineContent(lineNumber))?.[0].length ?? 0;
    const column = Math.max(position.column, indent + 1);
    selection.value = {
      path: yaml.pathAt(model.getOffsetAt({ lineNumber, column })).path,
      by: 'cursor',
    };
  };
  view.onDidChangeCursorPosition(({ source: cause }) => {
    if (cause === 'reveal' || (cause !== 'view' && view.hasWidgetFocus())) followCursor();
  });
  source.subscribe(() => {
    if (view.hasWidgetFocus()) followCursor();
  });
  effect(() => {
    const { path, by } = selection.value;
    const model = view.getModel();
    mark.clear();
    if (by === 'cursor' || path.length === 0 || !model) return;
    const yaml = readYaml(plainText(model)).source;
    if (!yaml?.node(path)) return;
    const range = rangeIn(yaml.text, yaml.span(path));
    mark.set([{ range, options: { className: 'chosen-in-view' } }]);
    untracked(() => {
      view.setPosition(range.getStartPosition(), 'view');
      view.revealRangeInCenterIfOutsideViewport(range);
    });
  });
}

export function mountTextEditor(element: HTMLElement): void {
  editor = monaco.editor.create(element, OPTIONS);
  showActiveFile(editor);
  shareSelection(editor);
  monaco.editor.registerEditorOpener({
    openCodeEditor(_source, uri, place) {
      if (!place || !modelOf(pathOf(uri))) return false;
      reveal(pathOf(uri), 'lineNumber' in place ? place : monaco.Range.getStartPosition(place));
      return true;
    },
  });
}
