// A plan in the words of a printed regulation.
import { chunks } from '#engine/lists';
import { message, type Message } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import type { Clause } from '#engine/tournament/regulation';
import type { Field, FormatOf } from '#engine/tournament/stage';
import {
  groupLetter,
  type GroupPlace,
  type StageFormat,
  type StagePlan,
} from '#engine/tournament/vocabulary';
import { takesArrangements } from './arranged-rounds';
import { fieldOf } from './engine-input';
import { chosenPlan, planOf } from './plan';
import type { StoredTournament } from './stored';

type Said = (Clause | false)[];

const say = (key: KeyUnder<'formats.clause'>, params?: Message['params']): Message =>
  message(`formats.clause.${key}`, params);

export function planClauses(tournament: StoredTournament): Clause[] {
  const plan = planOf(tournament);
  const field = fieldOf(tournament);
  const isProposed = tournament.kind === 'evening' && chosenPlan(tournament) === null;
  const clauses = plan.flatMap((stage, index) => {
    const before = plan[index - 1];
    const said = [
      ...(before ? arrival(before, stage) : []),
      ...ofFormat(stage.format, field, before?.format),
      'survivors' in stage.format && index === plan.length - 1 && joint(stage.format),
    ];
    return said.filter((clause) => clause !== false);
  });
  const hasByes = plan.some(
    ({ format }) => takesArrangements(format) && !formatOf(format).restsInTurn,
  );
  return [...(isProposed ? [say('proposed')] : []), ...clauses, ...(hasByes ? [say('bye')] : [])];
}

function arrival(before: StagePlan, { format, carried }: StagePlan): Said {
  if (formatOf(before.format).eliminates) return [say('survivorsGoOn')];
  const { qualifiers: count } = before;
  const isByRank = 'groups' in before.format && before.format.groups > 1 && !isLaidOut(format);
  return [
    count === null ? say('allGoOn') : say(isByRank ? 'bestOfGroups' : 'goOn', { count }),
    !formatOf(format).eliminates && say(carried ? 'carried' : 'afresh'),
  ];
}

function isLaidOut(format: StageFormat): boolean {
  return 'layout' in format && format.layout !== undefined;
}

function joint({ survivors: count = 1 }: FormatOf<'knockout'>): Clause | false {
  return count > 1 && say('survivorsShare', { count });
}

function ofFormat(format: StageFormat, field: Field, before?: StageFormat): Said {
  switch (format.kind) {
    case 'round-robin': {
      const { groups, cycles: count } = format;
      return [groups > 1 ? say('groups', { groups, count }) : say('roundRobin', { count })];
    }
    case 'swiss':
    case 'danish':
    case 'mitchell':
      return [say(format.kind, { count: format.rounds })];
    case 'drawn-partners':
    case 'tables':
      return [say(format.kind, { count: format.rounds, sides: field.sidesPerMatch })];
    case 'knockout':
      return ofKnockout(format, before !== undefined && 'groups' in before && before.groups > 1);
    case 'double-elimination':
      return [say('double-elimination'), format.secondFinal && say('secondFinal')];
    case 'play-offs': {
      const { size } = format;
      return [say('play-offs', { size, next: size + 1, last: 2 * size })];
    }
    case 'table-knockout':
      return [say('table-knockout', { count: format.advance, sides: field.sidesPerMatch })];
  }
}

function ofKnockout(format: FormatOf<'knockout'>, hasGroups: boolean): Said {
  const { survivors = 1, thirdPlace, consolation = false, layout } = format;
  const nameOf = (slot: GroupPlace | null | undefined): Message => {
    if (!slot) return message('formats.layout.bye');
    const params = { place: slot.place, letter: groupLetter(slot.group) };
    return message(hasGroups ? 'formats.layout.inGroup' : 'formats.layout.inTable', params);
  };
  const items = chunks(layout ?? [], 2).map(([one, other]) => ({
    ...say('match'),
    parts: { one: nameOf(one), other: nameOf(other) },
  }));
  return [
    survivors > 1 ? say('knockoutTo', { survivors }) : say('knockout'),
    items.length > 0 && { ...say('layout'), items },
    thirdPlace && survivors === 1 && say('thirdPlace'),
    consolation && say('consolation'),
  ];
}
