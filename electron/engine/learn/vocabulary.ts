export const LESSONS = ['mediatore', 'truco'] as const;
export type LessonName = (typeof LESSONS)[number];
