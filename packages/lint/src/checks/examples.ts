const DIFFERENCE = /⟦([^|]*)\|([^⟧]*)⟧/g;

/** A failing and a mended file from one text, in which they differ as in `⟦wrong|right⟧`. */
export function examples(text: string): { failing: string; mended: string } {
  return { failing: text.replace(DIFFERENCE, '$1'), mended: text.replace(DIFFERENCE, '$2') };
}

interface MissionParts {
  title?: string;
  uses?: string;
  tiles?: string;
  /** More lines of the board. */
  board?: string;
  goal?: string;
  /** More lines at the end. */
  rest?: string;
}

/** A small, sound mission with some parts replaced. */
export function exampleMission({
  title = 'Corner Shop',
  uses = 'zombicide-1e',
  tiles = '1B, 5B 180',
  board = '',
  goal = 'escape: all',
  rest = '',
}: MissionParts = {}): string {
  return `format: 1
kind: mission
id: corner-shop
title: ${title}
uses: [${uses}]

board:
  tiles:
    - [${tiles}]
  start: A1
  exit: H4
  spawns:
    - { at: E1 }${board}

goals:
  - ${goal}${rest && `\n${rest}`}
`;
}

export function header(kind: string, id: string, title: string): string {
  return `format: 1\nkind: ${kind}\nid: ${id}\ntitle: ${title}`;
}
