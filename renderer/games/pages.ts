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

/** For each lesson, the page that it leads back to and the real game that follows it. */
export const LESSONS: Record<LessonName, { page: string; game: InputOf<'play.sitDown'> }> = {
  mediatore: {
    page: 'tresette',
    game: {
      rules: { game: 'tresette', variant: 'mediatore' },
      seats: [{}, BEGINNER, BEGINNER, BEGINNER],
    },
  },
  perdere: {
    page: 'perdere',
    game: { rules: { game: 'perdere' }, seats: [{}, BEGINNER, BEGINNER, BEGINNER] },
  },
  truco: { page: 'truco', game: { rules: { game: 'truco' }, seats: [{}, BEGINNER] } },
  'truco-teams': {
    page: 'truco-teams',
    game: { rules: { game: 'truco' }, seats: [{}, BEGINNER, BEGINNER, BEGINNER] },
  },
};

export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];
