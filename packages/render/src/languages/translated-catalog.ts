import type { Catalog, ZombieType } from '@shamble/schema';
import { type Language, SEVERAL } from './language.ts';

interface Described {
  readonly name: string;
  readonly text?: string | undefined;
  readonly flavor?: string | undefined;
}

function translated<Piece extends Described>(piece: Piece, language: Language): Piece {
  const { name, text, flavor } = piece;
  return {
    ...piece,
    name: language.name(name),
    ...(text && { text: language.name(text) }),
    ...(flavor && { flavor: language.name(flavor) }),
  };
}

function translatedZombie(type: ZombieType, language: Language): ZombieType {
  const forms = language.translation(type.name);
  const plural = forms && language.inflect(forms).form(SEVERAL).text;
  return { ...translated(type, language), ...(forms && { plural, gender: forms.gender }) };
}

const made = new WeakMap<Catalog, WeakMap<Language, Catalog>>();

/** The catalog with its cards, skills, survivors and zombies as a language names them. */
export function translatedCatalog(catalog: Catalog, language: Language): Catalog {
  const known = made.get(catalog) ?? new WeakMap<Language, Catalog>();
  made.set(catalog, known);
  const each = <Piece>(
    pieces: ReadonlyMap<string, Piece>,
    translate: (piece: Piece, language: Language) => Piece,
  ): Map<string, Piece> =>
    new Map([...pieces].map(([id, piece]) => [id, translate(piece, language)]));
  const result = known.get(language) ?? {
    ...catalog,
    cards: each(catalog.cards, translated),
    skills: each(catalog.skills, translated),
    survivors: each(catalog.survivors, translated),
    zombies: each(catalog.zombies, translatedZombie),
  };
  known.set(language, result);
  return result;
}
