import { expect, test } from 'vitest';
import { recordsOf } from './records.ts';

function page(byHeading: boolean): string {
  const facts = JSON.stringify({ kind: 'Rule', byHeading, game: 'PariZ', games: ['pariz'] });
  return `<nav>Menu</nav><main data-pagefind-body><h1>Night</h1><div class="sl-markdown-content">
    <h2 id="clock">Clock</h2><ul><li>One</li><li><em>hour</em>s</li></ul>
    <details data-pagefind-ignore>A spoiler</details>
    <h3 id="skill-x" data-kind="Skill">Vision</h3><p>1 &lt; 2</p>
    <template data-search='${facts}'></template></div></main>`;
}

test('each heading is a record, without spoilers', () => {
  const records = recordsOf(page(true), 'night/');
  expect(records.map(({ url, content, filters }) => [url, content, filters])).toEqual([
    ['/night/#clock', 'Clock. One hours', { game: ['pariz'], kind: ['Rule'] }],
    ['/night/#skill-x', 'Vision. 1 < 2', { game: ['pariz'], kind: ['Skill'] }],
  ]);
});

test('a page can be one record', () => {
  expect(recordsOf(page(false), 'night/').map(({ url }) => url)).toEqual(['/night/']);
});

test('a page that opts out has none', () => {
  expect(recordsOf('<main><h1>Lost</h1></main>', '404.html')).toEqual([]);
});
