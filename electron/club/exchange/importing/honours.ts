// A list of champions. Whoever is not in the club stays a name on the roll, and becomes no member.
import { eq } from 'drizzle-orm';
import { note } from '#club/history/notes';
import { personLabels } from '#club/members/labels';
import { NO_NAME } from '#club/names';
import {
  describeWinners,
  insertHonour,
  keyOf,
  replaceWinners,
  rollOfHonour,
  type Honour,
  type Winner,
} from '#club/seasons/honours';
import { listSeasons } from '#club/seasons/lookup';
import { honours } from '#db/schema/seasons';
import { isYearAlone } from '#engine/dates';
import { MAX_HONOURS, MAX_WINNERS } from '#engine/league/vocabulary';
import { message, refuse, required } from '#engine/refusal';
import { matchesSearch, nameKey } from '#engine/text';
import { refuseCell, shortened } from '../reading/grid';
import { readHonourRows, type HonourRow } from './honour-rows';
import { isSameTitle, refuseIfEmpty } from './past-cells';
import type { ImportContext, ImportPlan } from './plan';

interface Line {
  readonly year: number;
  readonly title: string;
  readonly winners: readonly Winner[];
}

export function planHonours(context: ImportContext): ImportPlan {
  const { club, findings } = context;
  const written = readHonourRows(context);
  refuseIfEmpty(written, context);
  const roll = Map.groupBy(rollOfHonour(club), ({ year }) => year);
  const labelOf = personLabels(club);
  const seasonNames = new Map(listSeasons(club).map(({ id, name }) => [id, name]));
  const titles = new Set(written.map(({ title }) => nameKey(title)));
  const added: Line[] = [];
  const changed = new Map<number, Line>();

  // Joint winners, or the two of a pair, may have a row each.
  const lines = Map.groupBy(written, ({ date, title }) => `${date} ${nameKey(title)}`);
  if (lines.size > MAX_HONOURS) refuse('past.too-many-honours', { limit: MAX_HONOURS });
  findings.readEach([...lines.values()], (rows) => {
    const { date, title, cell } = required(rows[0]);
    const year = parseInt(date);
    const winners = winnersOf(rows, context);
    const notice = (key: KeyUnder<'past.notices'>, { row, sheet } = cell): void =>
      findings.noticeRow(`past.notices.${key}`, row, sheet);
    if (rows[1]) notice('joint', rows[1].cell);

    const ofThatYear = roll.get(year) ?? [];
    const theirs = ofThatYear.filter((honour) => hasWinners(honour, winners, context));
    const titled = ofThatYear.filter((honour) => nameKey(honour.title) === nameKey(title));
    const same = theirs.find((honour) => titled.includes(honour));
    if (same) {
      const gainsPeople = peopleIn(winners) > peopleIn(same.winners) && same.seasonId === null;
      if (gainsPeople) changed.set(same.id, { ...same, winners });
      return notice(gainsPeople ? 'linked' : 'on-the-roll');
    }
    if (titled.length > 0 && isYearAlone(date)) {
      const kept = titled.map(({ label }) => label).join('; ');
      return findings.notice('past.notices.other-winner', {
        row: cell.row,
        year: date,
        title,
        kept,
      });
    }
    const isSeasons = (honour: Honour): boolean =>
      honour.title === seasonNames.get(honour.seasonId ?? 0);
    const isAlike = ({ title: other }: Honour): boolean =>
      !titles.has(nameKey(other)) && (matchesSearch(other, title) || matchesSearch(title, other));
    const twin = theirs.find(
      (honour) =>
        (isSeasons(honour) || isAlike(honour)) &&
        !changed.has(honour.id) &&
        isSameTitle({ other: honour.title, title, year, label: honour.label }, context),
    );
    // A season's line is only called after it for want of a title. Another's was chosen.
    if (!twin) added.push({ year, title, winners });
    else if (isSeasons(twin)) changed.set(twin.id, { year, title, winners });
    else notice('on-the-roll');
  });

  const count = added.length + changed.size;
  const strangers = added
    .flatMap(({ winners }) => winners)
    .flatMap(({ name, isTeam }) => (name && !isTeam && name !== NO_NAME ? name : []));
  const names = [...new Set(strangers)];
  const onlyNames = { names: shortened(names.join(', ')), count: names.length };
  return {
    count,
    name: written[0]?.title,
    tournaments: [],
    understood: [
      ...(names.length > 0 ? [message('past.understood.onlyNames', onlyNames)] : []),
      ...[...added, ...changed.values()].map(({ year, title, winners }) =>
        message('past.understood.honour', {
          year: String(year),
          title,
          winners: describeWinners(winners, labelOf).label,
        }),
      ),
    ],
    store() {
      // The roll shows a year's lines from the last written, so the file's first goes in last.
      for (const { winners, ...line } of added.toReversed()) {
        insertHonour(club, { seasonId: null, ...line }, winners);
      }
      for (const [id, { title, winners }] of changed) {
        club.db.update(honours).set({ title }).where(eq(honours.id, id)).run();
        replaceWinners(club, id, winners);
      }
      note(club, 'past.log.honours', {}, { count });
      return [];
    },
  };
}

function winnersOf(rows: readonly HonourRow[], { directory, findings }: ImportContext): Winner[] {
  const sides = rows.flatMap(({ cell, sides: own }) => own.map((side) => ({ ...side, cell })));
  const areApart = sides.some(
    ({ teamName, names }) => teamName || (sides.length > 1 && names.length > 1),
  );
  const winners = sides.flatMap(({ teamName, names, cell }, index): Winner[] => {
    const side = areApart ? index : null;
    const people = names.map((name): Winner => {
      const person = directory.find(name);
      if (person === 'namesakes')
        findings.noticeRow('past.notices.namesakes', cell.row, cell.sheet);
      return typeof person === 'object'
        ? { personId: person.id, side }
        : { personId: null, name, side };
    });
    if (teamName) return [{ personId: null, name: teamName, side, isTeam: true }, ...people];
    return people.length > 0 ? people : [{ personId: null, name: NO_NAME, side }];
  });
  if (winners.length > MAX_WINNERS)
    refuseCell('exchange.side-too-large', required(rows[0]).cell, { limit: MAX_WINNERS });
  return [
    ...new Map(winners.map((winner) => [`${winner.side} ${keyOf(winner)}`, winner])).values(),
  ];
}

/** Whether they are the same, though one who was only a name may have joined the club's list since. */
function hasWinners(
  honour: Honour,
  winners: readonly Winner[],
  { directory }: ImportContext,
): boolean {
  const keys = new Set(winners.map(keyOf));
  const stored = honour.winners.map((winner) => {
    const person =
      winner.personId === null && !winner.isTeam ? directory.find(winner.name) : undefined;
    const key = keyOf(typeof person === 'object' ? { personId: person.id } : winner);
    return keys.has(key) ? key : keyOf({ personId: null, name: winner.name });
  });
  const named = stored.filter(
    (key) => keys.has(key) || key !== keyOf({ personId: null, name: NO_NAME }),
  );
  return named.every((key) => keys.has(key)) && new Set(named).size === keys.size;
}

function peopleIn(winners: readonly Winner[]): number {
  return winners.filter(({ personId }) => personId !== null).length;
}
