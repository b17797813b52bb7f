// The rules pages and the lessons, in the order of their tabs. Each page is loaded when it is opened.
import type { InputOf } from '#api/commands';
import type { LessonName } from '#engine/learn/lesson';

export interface RulesPage {
  readonly path: string;
  readonly label: MessageKey;
  readonly component: () => Promise<unknown>;
  readonly props?: object;
  readonly lesson: LessonName;
}

const variantPage = (variant: Exclude<KeyUnder<'rules.games'>, 'tresette'>): RulesPage => ({
  path: variant,
  label: `rules.games.${variant}`,
  component: () => import('./tresette/VariantRules.vue'),
  props: { variant },
  lesson: 'mediatore',
});

export const RULES_PAGES: readonly RulesPage[] = [
  {
    path: 'tresette',
    label: 'learn.basics',
    component: () => import('./tresette/TresetteRules.vue'),
    lesson: 'mediatore',
  },
  ...(['partnership', 'mediatore', 'two-player', 'terziglio'] as const).map(variantPage),
  {
    path: 'chiamata',
    label: 'rules.games.chiamata',
    component: () => import('./chiamata/ChiamataRules.vue'),
    lesson: 'mediatore',
  },
  {
    path: 'perdere',
    label: 'perdere.tab',
    component: () => import('./perdere/PerdereRules.vue'),
    lesson: 'perdere',
  },
  {
    path: 'truco',
    label: 'rules.games.truco',
    component: () => import('./truco/TrucoRules.vue'),
    lesson: 'truco',
  },
  {
    path: 'truco-teams',
    label: 'truco.page',
    component: () => import('./truco/TeamRules.vue'),
    lesson: 'truco-teams',
  },
];

const BEGINNER = { bot: 'beginner' } as const;
const TABLE_OF_FOUR = [{}, BEGINNER, BEGINNER, BEGINNER];

interface ListedLesson {
  readonly group: KeyUnder<'learn.groups'>;
  /** The rules page that it leads back to, and the real game that follows it. */
  readonly page: string;
  readonly game: InputOf<'play.sitDown'>;
}

const TRUCO_FOR_TWO: ListedLesson['game'] = { rules: { game: 'truco' }, seats: [{}, BEGINNER] };
const CLASSIC: ListedLesson['game'] = {
  rules: { game: 'tresette', scoring: 'classic' },
  seats: TABLE_OF_FOUR,
};

export const LESSONS: Record<LessonName, ListedLesson> = {
  mediatore: {
    group: 'first',
    page: 'tresette',
    game: { rules: { game: 'tresette', variant: 'mediatore' }, seats: TABLE_OF_FOUR },
  },
  perdere: {
    group: 'first',
    page: 'perdere',
    game: { rules: { game: 'perdere' }, seats: TABLE_OF_FOUR },
  },
  truco: { group: 'first', page: 'truco', game: TRUCO_FOR_TWO },
  'truco-teams': {
    group: 'first',
    page: 'truco-teams',
    game: { rules: { game: 'truco' }, seats: TABLE_OF_FOUR },
  },
  signals: {
    group: 'short',
    page: 'partnership',
    game: { rules: { game: 'tresette' }, seats: TABLE_OF_FOUR },
  },
  declarations: { group: 'short', page: 'partnership', game: CLASSIC },
  'last-trick': { group: 'short', page: 'tresette', game: CLASSIC },
  bluff: { group: 'short', page: 'truco', game: TRUCO_FOR_TWO },
};

export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];
