import { describe, expect, test } from 'vitest';
import { usualRules } from '#club/games/rules';
import { undo } from '#club/history/undo';
import { mergePeople } from '#club/members/merge';
import { insertPerson } from '#club/members/people';
import { makeAnonymous } from '#club/members/roster';
import { followSources, keepEntrants } from '#club/qualifying/corrections';
import { makeNextDivisions, previewDivisions } from '#club/qualifying/divisions';
import { dropSource, takeEntrants } from '#club/qualifying/taking';
import { entryNotes, lastEntrants } from '#club/qualifying/views';
import { closeSeason } from '#club/seasons/closing';
import { substitute } from '#club/tournaments/comings-and-goings';
import { deleteTournament } from '#club/tournaments/creating';
import { drawPartners, nameEntrant, pickPerson, removeEntrant } from '#club/tournaments/entries';
import { describeEntry } from '#club/tournaments/entry-details';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { markPaid } from '#club/tournaments/payments';
import { transact } from '#club/transaction';
import { checkClub } from '#test/support/check-club';
import { contentsOf, refusalFrom, run, testClub } from '#test/support/club';
import { emptyDesk, entered, originsIn, personId } from '#test/support/entrants';
import { testTournament, type Desk } from '#test/support/tournament';
import { drawNight, enterNight, playNight, startSeason } from '../seasons/season-club';

const EVERYONE = { kind: 'everyone' } as const;
const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;
const places = (first, last, more = {}) => ({ kind: 'places', first, last, ...more }) as const;
const take = (desk: Desk, source: Desk, who, confirmed = false) =>
  desk.do(takeEntrants, { from: [source.ref], who }, confirmed);

function heatAndFinal() {
  const club = testClub();
  return { club, heat: playNight(club, 'AB CD EF GH', { name: 'Heat' }), final: emptyDesk(club) };
}

function correct(heat: Desk, winner: string, loser: string) {
  heat.do(reopenTournament, {}, true);
  const match = heat.match(winner, loser);
  heat.win(
    match,
    match.sides.findIndex(({ name }) => name === winner),
    true,
  );
  heat.do(finishTournament, {}, true);
}

function changes(desk: Desk) {
  const { gained, lost, moved } = entryNotes(desk.club, desk.ref);
  return [gained, lost, moved].map((lines) => lines.map(({ name }) => name).join(' '));
}

describe('the same pairs', () => {
  test('come unseeded, with their clubs and categories, in one step that can be undone', () => {
    const { club, heat, final } = heatAndFinal();
    heat.do(describeEntry, { entrantId: heat.id('CD'), homeClub: 'Alpini', categories: ['Women'] });
    expect(lastEntrants(club, { ...final.ref, kind: 'evening' })).toEqual({
      ...heat.ref,
      name: 'Heat',
      size: 2,
    });

    expect(take(final, heat, EVERYONE)).toEqual({ entered: 4, leftOut: [] });
    expect(final.entrants).toMatchObject({ seeded: false, categories: ['Women'] });
    expect(final.entrants.entrants[1]).toMatchObject({
      name: 'CD',
      homeClub: 'Alpini',
      categories: ['Women'],
      paidCents: 0,
    });
    undo(club);
    expect(entered(final)).toBe('');
  });

  test('are not entered twice, nor is anyone taken from tonight’s partner', () => {
    const { club, heat } = heatAndFinal();
    const tonight = enterNight(club, 'AB CX');
    expect(take(tonight, heat, EVERYONE)).toEqual({ entered: 2, leftOut: ['CD'] });
    expect(take(tonight, heat, EVERYONE)).toEqual({ entered: 0, leftOut: ['CD'] });
    expect(originsIn(tonight)).toEqual(['AB: From Heat', 'CX: ', 'EF: From Heat', 'GH: From Heat']);
  });

  test('leave out a pair of whom one has been erased', () => {
    const { club, heat, final } = heatAndFinal();
    run(club, makeAnonymous, { personId: personId(club, 'E') }, { confirmed: true });
    expect(take(final, heat, EVERYONE).entered).toBe(3);
    expect(entered(final)).toBe('AB CD GH');
  });
});

describe('places', () => {
  test('are taken in their order, as seeds', () => {
    const { heat, final } = heatAndFinal();
    take(final, heat, places(2, null));
    expect(originsIn(final)).toEqual([
      'CD: Place 2 in Heat',
      'EF: Place 3 in Heat',
      'GH: Place 4 in Heat',
    ]);
    expect(final.entrants.seeded).toBe(true);
  });

  test('taken again and further down replace the first attempt', () => {
    const { club, heat, final } = heatAndFinal();
    take(final, heat, places(1, 2));
    take(final, heat, places(1, 3));
    expect(entered(final)).toBe('AB CD EF');
    expect(entryNotes(club, final.ref).sources).toHaveLength(1);
    expect(changes(final)).toEqual(['', '', '']);
  });

  test('taken again and fewer take the others off, after a question', () => {
    const { club, heat, final } = heatAndFinal();
    take(final, heat, places(1, 4));
    const { code, consequences } = refusalFrom(() => take(final, heat, places(1, 2)));
    expect([code, consequences.map(({ params }) => params.name)]).toEqual([
      'entrants.taken-before',
      ['EF', 'GH'],
    ]);
    take(final, heat, places(1, 2), true);
    expect(entered(final)).toBe('AB CD');
    expect(entryNotes(club, final.ref).sources).toHaveLength(1);
  });

  test('taken again keep their turn among the heats, and a pair its substitute', () => {
    const { club, heat, final } = heatAndFinal();
    const later = playNight(club, 'AB IJ KL', { name: 'Later' });
    final.do(takeEntrants, { from: [heat.ref, later.ref], who: places(1, 1) });
    const inId = transact(club, () => insertPerson(club, 'Z', 'member'));
    final.do(substitute, { entrantId: final.id('AB'), outId: personId(club, 'B'), inId });
    expect(take(final, heat, places(1, 2))).toEqual({ entered: 1, leftOut: [] });
    expect(originsIn(final)).toEqual([
      'AB: Place 1 in Heat',
      'IJ: Place 2 in Later',
      'CD: Place 2 in Heat',
    ]);
    expect(changes(final)).toEqual(['', '', '']);
  });

  test('won twice by a team that is only a name pass on too', () => {
    const club = testClub();
    const from = ['B', 'C'].map((second) => {
      const heat = testTournament(0, KNOCKOUT, { club });
      for (const name of ['Alba', second]) heat.enterLate(name, 0);
      heat.draw().playWhatIsDrawn().do(finishTournament, {});
      return heat.ref;
    });
    const [final, open] = [emptyDesk(club), emptyDesk(club, { kind: 'league' })];
    final.do(takeEntrants, { from, who: places(1, 1) });
    open.do(takeEntrants, { from, who: EVERYONE });
    expect([final, open].map(entered)).toEqual(['Alba C', 'Alba B C']);
  });

  test('go to the next in line when one who qualified cannot come', () => {
    const { club, heat, final } = heatAndFinal();
    take(final, heat, places(1, 2));
    final.do(removeEntrant, { entrantId: final.id('AB') });
    take(final, heat, places(3, 3));
    expect(entered(final)).toBe('CD EF');
    expect(entryNotes(club, final.ref).notEntered).toMatchObject([{ name: 'AB' }]);
    expect(changes(final)).toEqual(['', '', '']);
  });

  test('that are shared at the cut go to a lot only if the organiser agrees', () => {
    const cup = testTournament(4, KNOCKOUT).draw().playWhatIsDrawn();
    cup.do(finishTournament, {});
    const [byLot, all] = [emptyDesk(cup.club), emptyDesk(cup.club)];
    const question = refusalFrom(() => take(byLot, cup, places(1, 3)));
    expect(question.code).toBe('entrants.level-at-cut');
    expect(question.consequences.map(({ params }) => params.name).sort()).toEqual(['C', 'D']);
    expect(take(byLot, cup, places(1, 3), true).entered).toBe(3);
    expect(take(all, cup, places(1, 3, { takesLevel: true })).entered).toBe(4);
  });

  test('of a season of members bring single players, whose origins follow them into pairs', () => {
    const club = testClub();
    const season = startSeason(club);
    playNight(club, 'AB CD EF');
    const final = emptyDesk(club);
    const taking = { from: [season], who: places(1, 4) };
    expect(refusalFrom(() => final.do(takeEntrants, taking)).code).toBe('entrants.season-open');

    run(club, closeSeason, season, { confirmed: true });
    final.do(takeEntrants, taking);
    final.do(drawPartners, {});
    const { entrants } = final.entrants;
    expect(entrants.flatMap(({ people }) => people.map(({ name }) => name)).sort()).toEqual([
      ...'ABCD',
    ]);
    expect(entrants.map(({ origins }) => origins.length > 0)).toEqual([true, true]);

    const other = transact(club, () => insertPerson(club, 'Another A', 'member'));
    run(
      club,
      mergePeople,
      { personId: other, duplicateId: personId(club, 'A') },
      { confirmed: true },
    );
    expect(changes(final)).toEqual(['', '', '']);
  });
});

test('the losers of a round can be taken as soon as that round is over', () => {
  const cup = testTournament(8, KNOCKOUT, { name: 'Cup' }).draw();
  const plate = emptyDesk(cup.club);
  const losers = { kind: 'losers', stage: 1, round: 1 };
  cup.beat('H', 'A');
  expect(refusalFrom(() => take(plate, cup, losers))).toMatchObject({
    code: 'entrants.round-open',
    params: { count: 3 },
  });
  for (const [winner, loser] of ['BG', 'CF', 'DE']) cup.beat(winner, loser);
  take(plate, cup, losers);
  expect(entered(plate)).toBe('A E F G');
  expect(originsIn(plate)[0]).toBe('A: Beaten in round 1 of Cup');
});

test('what cannot be taken is refused by its cause, and nothing is stored', () => {
  const { club, heat, final } = heatAndFinal();
  const playing = drawNight(club, 'IJ KL');
  const unclosed = drawNight(club, 'MN OP').playWhatIsDrawn();
  const undrawn = enterNight(club, 'QR ST');
  const before = contentsOf(club);
  for (const [target, source, who, cause] of [
    [final, playing, places(1, 1), 'entrants.source-playing'],
    [final, unclosed, places(1, 1), 'entrants.source-unclosed'],
    [final, undrawn, places(1, 1), 'entrants.source-early'],
    [final, heat, places(3, 2), 'entrants.places-reversed'],
    [final, heat, places(5, 8), 'entrants.places-beyond'],
    [final, heat, { kind: 'losers', stage: 1, round: 9 }, 'entrants.no-round'],
    [undrawn, undrawn, EVERYONE, 'entrants.own-source'],
    [playing, heat, EVERYONE, 'tournament.started'],
  ] as const) {
    expect(refusalFrom(() => take(target, source, who)).code).toBe(cause);
  }
  expect(contentsOf(club)).toEqual(before);
});

describe('a correction in the source', () => {
  test('is pointed out, and moves nobody until the organiser says', () => {
    const { heat, final } = heatAndFinal();
    take(final, heat, places(1, 2));
    correct(heat, 'EF', 'CD');
    expect(changes(final)).toEqual(['EF', 'CD', '']);
    expect(entered(final)).toBe('AB CD');

    final.do(followSources, {});
    expect(originsIn(final)).toEqual(['AB: Place 1 in Heat', 'EF: Place 2 in Heat']);
    expect(changes(final)).toEqual(['', '', '']);
  });

  test('that only changes the order changes the seeds', () => {
    const { heat, final } = heatAndFinal();
    take(final, heat, places(1, 2));
    correct(heat, 'CD', 'AB');
    expect(changes(final)).toEqual(['', '', 'CD AB']);
    final.do(followSources, {});
    expect(entered(final)).toBe('CD AB');
  });

  test('after the draw can be let stand, and a further one is pointed out again', () => {
    const { heat, final } = heatAndFinal();
    take(final, heat, places(1, 2));
    final.draw();
    correct(heat, 'EF', 'CD');
    expect(refusalFrom(() => final.do(followSources, {})).code).toBe('tournament.started');
    final.do(keepEntrants, {});
    expect(changes(final)).toEqual(['', '', '']);
    expect(originsIn(final)).toEqual(['AB: Place 1 in Heat', 'CD: From Heat']);

    correct(heat, 'CD', 'EF');
    expect(changes(final)[0]).toBe('CD');
  });
});

describe('one who qualified alone, and has a partner', () => {
  function singlesInPairs() {
    const club = testClub();
    const rules = usualRules(club, { kind: 'truco' });
    const heat = playNight(club, 'A B C', { name: 'Heat', rules, entrantSize: 1 });
    const final = emptyDesk(club, { feeCents: 1000 });
    take(final, heat, places(1, 2));
    // An entry with a team name waits for nobody.
    for (const name of 'AB') final.do(nameEntrant, { entrantId: final.id(name), name: '' });
    return { club, heat, final };
  }

  test('leaves the pair on losing the place, with their half of the fee', () => {
    const { heat, final } = singlesInPairs();
    final.do(drawPartners, {});
    final.do(markPaid, { entrantId: final.entrants.entrants[0].id, paid: true });
    correct(heat, 'C', 'B');
    expect(changes(final)).toEqual(['C', 'B', '']);
    expect(refusalFrom(() => final.do(followSources, {}))).toMatchObject({
      code: 'tournament.remove-paid',
      params: { name: 'B' },
    });
    final.do(followSources, {}, true);
    expect(originsIn(final)).toEqual(['A: Place 1 in Heat', 'C: Place 2 in Heat']);
    expect(final.entrants.takingsCents).toBe(500);
  });

  test('does not take the partner along when the source is removed', () => {
    const { club, final } = singlesInPairs();
    const partner = transact(club, () => insertPerson(club, 'Z', 'member'));
    final.do(pickPerson, { personId: partner, alone: false });
    final.do(dropSource, { sourceId: entryNotes(club, final.ref).sources[0].id });
    expect(entered(final)).toBe('Z');
  });
});

test('a loser who turns out to have won, and plays on, is no longer called beaten', () => {
  const cup = testTournament(4, KNOCKOUT, { name: 'Cup' }).draw().playTables();
  const plate = emptyDesk(cup.club);
  take(plate, cup, { kind: 'losers', stage: 1, round: 1 });
  cup.beat('D', 'A', 10, true);
  plate.do(keepEntrants, {});
  expect(originsIn(plate)).toEqual(['C: Beaten in round 1 of Cup', 'D: From Cup']);
});

test('removing a source takes its entrants off, and deleting its tournament leaves them', () => {
  const { club, heat, final } = heatAndFinal();
  const other = playNight(club, 'IJ KL');
  final.do(takeEntrants, { from: [heat.ref, other.ref], who: places(1, 1) });
  final.do(dropSource, { sourceId: entryNotes(club, final.ref).sources[1].id });
  const remove = () =>
    transact(club, () => deleteTournament(club, heat.ref), { confirmed: ['tournament.delete'] });
  expect(refusalFrom(remove)).toMatchObject({
    code: 'entrants.source-in-use',
    consequences: [{ params: { name: 'Final' } }],
  });
  heat.do(deleteTournament, {}, true);
  expect(originsIn(final)).toEqual(['AB: ']);
  expect(changes(final)).toEqual(['', '', '']);
  expect(() => checkClub(club.path)).not.toThrow();
});

describe('divisions', () => {
  const ladderOf = (club, ...teams) =>
    teams.map((each) => playNight(club, each, { kind: 'league' }).ref);

  test('in the middle send some up and some down', () => {
    const club = testClub();
    const divisions = ladderOf(club, 'AB CD', 'EF GH IJ', 'KL MN');
    const names = previewDivisions(club, { divisions, exchanged: 1 }).map((intake) =>
      Object.values(intake).map((lines) => lines.map(({ name }) => name).join()),
    );
    expect(names).toEqual([
      ['', 'AB', 'EF'],
      ['CD', 'GH', 'KL'],
      ['IJ', 'MN', ''],
    ]);
    expect(refusalFrom(() => previewDivisions(club, { divisions, exchanged: 2 }))).toMatchObject({
      code: 'entrants.too-many-exchanged',
      params: { size: 3, most: 1 },
    });
  });

  test('need a name each, and are made a second time only after a question', () => {
    const club = testClub();
    const ladder = ladderOf(club, 'AB CD', 'EF GH');
    const make = (...names) => {
      const divisions = ladder.map((ref, at) => ({ ...ref, name: names[at] }));
      return run(club, makeNextDivisions, { divisions, exchanged: 1, date: '2028-01-07' });
    };
    expect(refusalFrom(() => make('Serie A', 'serie a')).code).toBe('entrants.name-twice');
    make('Serie A', 'Serie B');
    expect(refusalFrom(() => make('Serie A', 'Serie B')).code).toBe('entrants.renewed-already');
  });

  test('are all made or none', () => {
    const club = testClub();
    const unfinished = drawNight(club, 'IJ KL', { kind: 'league' }).ref;
    const divisions = [...ladderOf(club, 'AB CD', 'EF GH'), unfinished].map((ref) => ({
      ...ref,
      name: `Next ${ref.tournamentId}`,
    }));
    const before = contentsOf(club);
    const input = { divisions, exchanged: 1, date: '2028-01-07' };
    expect(refusalFrom(() => run(club, makeNextDivisions, input)).code).toBe(
      'entrants.source-playing',
    );
    expect(contentsOf(club)).toEqual(before);
  });
});
