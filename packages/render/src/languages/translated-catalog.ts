import type { Catalog, NounForms, ZombieType } from '@shamble/schema';
import { zombiePlural } from '@shamble/schema/internal';
import type { Language, Noun } from './language.ts';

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

/** A language may have more forms of a name than a type has keys for. */
type Inflected = ZombieType & { readonly forms?: NounForms | undefined };

function translatedZombie(type: Inflected, language: Language): Inflected {
  return { ...translated(type, language), forms: type.forms ?? language.translation(type.name) };
}

export function nounOfType(type: Inflected, language: Language): Noun {
  return language.inflect(
    type.forms ?? { one: type.name, other: zombiePlural(type), gender: type.gender },
  );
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
