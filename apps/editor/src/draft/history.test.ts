import { expect, test } from 'vitest';
import { History } from './history.ts';

test('keystrokes close together in one place are undone as one', () => {
  const history = new History();
  history.record('', 'title', 0);
  history.record('a', 'title', 500);
  history.record('ab', 'title', 5000);
  history.record('abc', 'story', 5100);
  const undone = ['abcd', 'abc', 'ab', ''].map((present) => history.step('back', present));
  expect(undone).toEqual(['abc', 'ab', '', undefined]);
});

test('a change after an undo ends what could be redone', () => {
  const history = new History();
  history.record('one');
  history.step('back', 'two');
  expect(history.canRedo).toBe(true);
  history.record('one');
  expect(history.step('forward', 'three')).toBeUndefined();
});
