import { effect } from '@preact/signals';
import { theme } from '../ui/theme.ts';
import { monaco } from './monaco.ts';

const PALETTES = {
  light: {
    base: 'vs',
    paper: '#fcf9f1',
    panel: '#f3edde',
    ink: '#26221e',
    key: '#a0241a',
    number: '#1f5f9e',
    faint: '#6f6657',
  },
  dark: {
    base: 'vs-dark',
    paper: '#1b1815',
    panel: '#26221e',
    ink: '#ece5d6',
    key: '#f2c230',
    number: '#82b9ec',
    faint: '#9c9382',
  },
} as const;

/** Dresses Monaco in the site's colours. */
export function startColors(): void {
  effect(() => {
    const { base, paper, panel, ink, key, number, faint } = PALETTES[theme.value];
    const tokens = {
      type: key,
      string: ink,
      number,
      keyword: number,
      comment: faint,
      delimiter: faint,
      operators: faint,
    };
    monaco.editor.defineTheme('shamble', {
      base,
      inherit: true,
      rules: Object.entries(tokens).map(([token, foreground]) => ({
        token: `${token}.yaml`,
        foreground,
      })),
      colors: {
        'editor.background': paper,
        'editor.foreground': ink,
        'editor.lineHighlightBackground': panel,
        'editorLineNumber.foreground': faint,
        'editorLineNumber.activeForeground': ink,
        'editorWidget.background': panel,
        ...Object.fromEntries(
          [1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, faint]),
        ),
      },
    });
    monaco.editor.setTheme('shamble');
  });
}
