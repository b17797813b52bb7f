// The games that can be played at the card table.
import type { z } from 'zod';
import type { Notation } from '../cards/card';
import type { CardPlay } from '../game/card-play';
import type { OfferOf, SceneOf, SeatScene } from '../game/scene';
import { required } from '../refusal';
import { DEFINITIONS, type Listed } from './list';
import { definitionOf, unionOf, type DealEntry, type Rules } from './rules';

type Played = Extract<Listed, { play: object }>;
type Play = Played['play'];
type OwnScene = ReturnType<Play['scene']>;

export type PlayedRules = z.output<Played['rules']>;
export type PlayedGameName = PlayedRules['game'];
export type GameState = ReturnType<Play['begin']>;
export type Move = Parameters<Play['formatMove']>[0];
export type View = ReturnType<Play['view']>;

export type Announcement = OwnScene['seats'][number]['announcements'][number];
export type DealCount = NonNullable<OwnScene['count']>;
export type Scene = SceneOf<Move, Announcement, DealCount>;
export type SeatInScene = SeatScene<Announcement>;
export type Offer = OfferOf<Move, Announcement>;

/** Any of them, for code that hands it only the states and moves that it made itself. */
export type AnyPlay = CardPlay<PlayedRules, GameState, Move, View, Scene, DealEntry>;

const PLAYED = DEFINITIONS.filter((each): each is Played => 'play' in each);

export const playedRulesSchema = unionOf(
  'game',
  PLAYED.map(({ rules }) => rules),
);

export function hasCardPlay(rules: Rules): rules is PlayedRules {
  return definitionOf(rules).play !== undefined;
}

const PLAYS = new Map<object, AnyPlay>(PLAYED.map((each) => [each, each.play]));

export function playOf(rules: PlayedRules): AnyPlay {
  return required(PLAYS.get(definitionOf(rules)));
}

/** The game that a record names, and in whose way the cards are written. */
export function notationOf(rules: PlayedRules): Notation {
  return playOf(rules).recordedAs?.game ?? (rules.game as Notation);
}

/** The game that a record means by its `game` and its `variant`. */
export function gameRecordedAs(game: Notation, variant: unknown): PlayedGameName {
  const isMeant = ({ play: { recordedAs } }: Played): boolean =>
    recordedAs?.game === game && recordedAs.variant === variant;
  return PLAYED.find(isMeant)?.game ?? game;
}

export function sceneOf(view: View): Scene {
  return playOf(view.rules).scene(view);
}
