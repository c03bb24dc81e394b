import { type Catalog, type Mission, withScenario } from '@shamble/schema';
import type { CardFace } from '../cards/face.ts';
import { cardFaces, equipmentOf, facesFrom } from '../cards/faces/card-faces.ts';
import { survivorCards, zombieCard } from '../cards/faces/figures.ts';
import type { Language } from '../languages/language.ts';
import type { PictureOptions } from '../pictures/assets.ts';
import type { SheetPiece } from '../sentences/index.ts';
import { namesIn } from '../sentences/names.ts';

/** The cards of what a mission defines for itself. */
export function ownCards(
  mission: Mission,
  catalog: Catalog,
  language: Language,
  options: PictureOptions,
): CardFace[] {
  const names = namesIn(withScenario(catalog, mission), undefined, language);
  const cards = [
    ...mission.cards.map((card) => equipmentOf(card, names)),
    ...mission['zombie-types'].map((type) => zombieCard(type, names)),
  ];
  // A mission's provenance is that of its story and rules.
  return cards.map(facesFrom({ ...mission, provenance: undefined }, catalog, language, options));
}

/** The cards of the pieces that a mission takes from packs which have no box. */
export function packCards(
  mission: Mission,
  pieces: readonly SheetPiece[],
  catalog: Catalog,
  language: Language,
  options: PictureOptions,
): CardFace[] {
  const own = [...mission.cards, ...mission['zombie-types']].map(({ id }) => id);
  const isNeeded = (kind: SheetPiece['kind'], id: string | undefined): boolean =>
    pieces.some((piece) => piece.kind === kind && piece.id === id && !own.includes(id));
  const ofDecks = [...catalog.decks.values()].flatMap((deck) => {
    const isWanted = (at: number): boolean =>
      deck.type === 'equipment'
        ? isNeeded('card', deck.cards[at]?.id)
        : isNeeded('spawn-deck', deck.id);
    return deck.cards.some((_, at) => isWanted(at))
      ? cardFaces(deck, catalog, { ...options, language }).filter((_, at) => isWanted(at))
      : [];
  });
  const names = namesIn(catalog, undefined, language);
  const figures = [
    ...[...catalog.zombies.values()]
      .filter(({ id }) => isNeeded('zombie', id))
      .map((type) => zombieCard(type, names)),
    ...[...catalog.survivors.values()]
      .filter(({ id }) => isNeeded('survivor', id))
      .flatMap((survivor) => survivorCards(survivor, names)),
  ];
  return [...ofDecks, ...figures.map(facesFrom({ title: mission.title }, catalog, language))];
}
