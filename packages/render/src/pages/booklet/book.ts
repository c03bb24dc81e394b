import type { Campaign, Catalog, Mission, PackManifest } from '@shamble/schema';
import type { Language } from '../../languages/language.ts';
import { type Home, homeOf } from '../../pictures/assets.ts';
import type { Box, Shape } from '../../svg/shapes.ts';
import { type Block, stripsOf } from '../blocks.ts';
import { type Columns, columnWidth, flow, type Strip, TWO_COLUMNS } from '../columns.ts';
import { type SheetOptions, titleOf } from '../mission-pages.ts';
import { areaOf, below, drawTitle, type Page } from '../page.ts';
import { type PageSize, sizeOfPaper } from '../paper.ts';
import { Prose } from '../prose.ts';

/** Pages that have a line in the contents. */
export interface Part {
  /** What other parts call it, to give its page. */
  readonly key?: string;
  readonly title: string;
  /** The heading that it stands under. */
  readonly group?: string;
  readonly pages: readonly Page[];
}

/** Numbers are as wide as each other, so pages settle at once. This stops them if they never do. */
const MOST_SETTINGS = 4;

/** What all the parts of one booklet share. */
export class Book {
  readonly subject: Campaign | PackManifest;
  readonly catalog: Catalog;
  readonly language: Language;
  readonly options: SheetOptions;
  /** The titles of its missions, by id. */
  readonly missions: ReadonlyMap<string, string>;
  /** The names of its missions' companions, by id. */
  readonly people: ReadonlyMap<string, string>;
  readonly size: PageSize;
  readonly area: Box;
  readonly #warnings: (readonly string[])[] = [];
  readonly #firstPages = new Map<string, number>();
  #isNumberWanted = false;
  #settings = 0;

  constructor(
    subject: Campaign | PackManifest,
    catalog: Catalog,
    language: Language,
    options: SheetOptions,
    missions: readonly Mission[],
  ) {
    this.subject = subject;
    this.catalog = catalog;
    this.language = language;
    this.options = options;
    this.missions = new Map(missions.map((mission) => [mission.id, titleOf(mission)]));
    this.people = new Map(
      missions.flatMap(({ board }) => board.companions.map(({ id, name }) => [id, name] as const)),
    );
    this.size = sizeOfPaper(options);
    this.area = areaOf(this.size);
  }

  proseAt(home: Home): Prose {
    const prose = new Prose(home, this.options);
    this.warn(prose.warnings);
    return prose;
  }

  proseOf(file: Campaign | PackManifest): Prose {
    return this.proseAt(homeOf(file, this.catalog));
  }

  warn(warnings: readonly string[]): void {
    this.#warnings.push(warnings);
  }

  warnings(): string[] {
    return this.#warnings.flat();
  }

  /** Where a part began when the pages were last numbered. */
  pageOf(key: string): number {
    this.#isNumberWanted = true;
    return this.#firstPages.get(key) ?? 10;
  }

  /** Numbers the parts. If a text has given a page that is now wrong, they must be made again. */
  number(parts: readonly Part[]): boolean {
    let page = 1;
    let hasMoved = false;
    for (const { key, pages } of parts) {
      hasMoved ||= key !== undefined && this.#firstPages.get(key) !== page;
      if (key !== undefined) this.#firstPages.set(key, page);
      page += pages.length;
    }
    return hasMoved && this.#isNumberWanted && ++this.#settings < MOST_SETTINGS;
  }

  page(shapes: readonly Shape[]): Page {
    return {
      size: this.size,
      shapes,
      foot: this.language.say('page.foot', { title: this.subject.title }),
    };
  }

  /** Strips under a title, on as many pages as they need. */
  stripPages(title: string, strips: readonly Strip[], columns: Columns): Page[] {
    const { shapes, rest } = drawTitle(title, this.area);
    return flow(strips, below(rest, rest.y + 2), this.area, columns).map(({ draw }, at) =>
      this.page([...(at === 0 ? shapes : []), ...draw()]),
    );
  }

  textPages(title: string, blocks: readonly Block[], points = 10.5, columns = TWO_COLUMNS): Page[] {
    return this.stripPages(
      title,
      stripsOf(blocks, points, columnWidth(this.area.width, columns)),
      columns,
    );
  }
}
