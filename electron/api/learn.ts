import { z } from 'zod';
import { lessonOf, LESSONS } from '#engine/learn/lesson';
import { ruleBook } from '#engine/learn/rule-book';
import { hostQuery } from './command';
import { nothing } from './inputs';

/** Neither needs a club, and neither stores anything. */
export const learnCommands = {
  'learn.ruleBook': hostQuery(nothing, ruleBook),
  'learn.lesson': hostQuery(z.object({ name: z.enum(LESSONS) }), (_, { name }) => lessonOf(name)),
};
