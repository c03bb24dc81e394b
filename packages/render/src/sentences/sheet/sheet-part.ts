import type { ZombicideScene } from '@shamble/engine';
import type { Board } from '@shamble/schema';
import type { NounKey, Part } from '../../languages/language.ts';
import type { Names } from '../names.ts';
import type { BoardEntry, Piece } from '../pieces.ts';
import type { SheetRule, SheetToken } from './sheet.ts';

/** What one part of an expansion adds to a mission's sheet. */
export interface SheetPart {
  /** What an entry of the board is called, if it is one of this part's. */
  nounOf?(token: BoardEntry): NounKey | undefined;
  tokens?(scene: ZombicideScene, names: Names): SheetToken[];
  /** The stack in which an objective waits off the board, as its back names it. */
  stackOf?(objective: Piece, board: Board, names: Names): string | undefined;
  setUp?(board: Board, names: Names): Part[];
  rules?(board: Board, names: Names): SheetRule[];
}
