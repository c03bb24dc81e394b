import { expect, test } from 'vitest';
import { recordsOf } from './records.ts';

function page(byHeading: boolean): string {
  const facts = JSON.stringify({ kind: 'Rule', byHeading, game: 'PariZ', games: ['pariz'] });
  return `<nav>Menu</nav><main data-pagefind-body><h1>Night</h1><div class="sl-markdown-content">
    <h2 id="clock">Clock</h2><ul><li>One. Two</li><li><em>hour</em>s</li></ul>
    <details data-pagefind-ignore>A spoiler</details>
    <h3 id="skill-x" data-kind="Skill">Vision</h3><p>1 &lt; 2</p>
    <table><thead><tr><th>Level</th></tr></thead><tr><td>Red. Dark</td><td>43</td></tr></table>
    <template data-search='${facts}'></template></div></main>`;
}

test('each heading is a record of sentences, without spoilers', () => {
  expect(recordsOf(page(true), 'night/')).toMatchObject([
    { url: 'night/#clock', title: 'Clock', kind: 'Rule', sentences: ['One.', 'Two', 'hours'] },
    {
      url: 'night/#skill-x',
      title: 'Vision',
      kind: 'Skill',
      sentences: ['1 < 2', 'Red. Dark · 43'],
    },
  ]);
});

test('a page can be one record', () => {
  expect(recordsOf(page(false), 'night/').map(({ url }) => url)).toEqual(['night/']);
});

test('a page that opts out has none', () => {
  expect(recordsOf('<main><h1>Lost</h1></main>', '404.html')).toEqual([]);
});
