import type { Club } from '#club/club';
import { insertPerson } from '#club/members/people';
import { setFinalScore, setWinner } from '#club/sheets/endings';
import { createTournament } from '#club/tournaments/creating';
import { drawNext } from '#club/tournaments/draw';
import { enter } from '#club/tournaments/entries';
import { choosePlan } from '#club/tournaments/plan';
import type { Settings } from '#club/tournaments/settings';
import { entrantsView } from '#club/tournaments/views/entrants';
import type { MatchView } from '#club/tournaments/views/match';
import { overview } from '#club/tournaments/views/overview';
import { resultsView } from '#club/tournaments/views/results';
import { roundView } from '#club/tournaments/views/round';
import { standingsView } from '#club/tournaments/views/standings';
import { transact } from '#club/transaction';
import type { Plan } from '#engine/tournament/plan';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { run, testClub } from './club';

type Options = Partial<Settings> & { kind?: 'evening' | 'league'; club?: Club };

/** A tournament of teams named A, B, C…, seeded in that order and not yet drawn. */
export function testTournament(
  entrants: number,
  format: StageFormat | Plan,
  options: Options = {},
) {
  const { club = testClub(), ...settings } = options;
  const plan = 'kind' in format ? [{ format, qualifiers: null }] : format;
  const tournamentId = transact(club, () => {
    const id = createTournament(club, { name: 'Test night', seeded: true, ...settings });
    for (let index = 0; index < entrants; index++) {
      enterTeam(club, id, teamName(index), settings.entrantSize);
    }
    choosePlan(club, { tournamentId: id, plan });
    return id;
  });
  return new Desk(club, tournamentId);
}

export function teamName(index: number) {
  return index < 26 ? String.fromCharCode(65 + index) : `T${index + 1}`;
}

export function enterTeam(club: Club, tournamentId: number, name: string, size = 2) {
  const personIds = Array.from({ length: size }, (_, at) =>
    insertPerson(club, `${name}${at + 1}`, 'member'),
  );
  return enter(club, { tournamentId, name, personIds });
}

/** `A–B` */
export function pairing(match: MatchView) {
  return match.sides.map((side) => side.name ?? '?').join('–');
}

/** Runs one tournament through its use cases, and reads it through its views. */
export class Desk {
  constructor(
    public club: Club,
    readonly tournamentId: number,
  ) {}

  get ref() {
    return { tournamentId: this.tournamentId };
  }

  get overview() {
    return overview(this.club, this.ref);
  }

  get round() {
    return roundView(this.club, this.ref)!;
  }

  get standings() {
    return standingsView(this.club, this.ref);
  }

  get entrants() {
    return entrantsView(this.club, this.ref);
  }

  get contests() {
    const { rounds } = resultsView(this.club, this.ref);
    return rounds.flatMap((round) => round.matches).filter((match) => match.kind === 'contest');
  }

  /** One command, given the tournament's id along with `input`. */
  do<Input, Output>(
    useCase: (club: Club, input: Input) => Output,
    input: Omit<Input, 'tournamentId'>,
    confirmed = false,
  ) {
    return run(this.club, useCase, { ...this.ref, ...input } as Input, { confirmed });
  }

  id(name: string) {
    return this.entrants.entrants.find((entrant) => entrant.name === name)!.id;
  }

  row(name: string) {
    return this.standings.rows.find((row) => row.name === name)!;
  }

  /** The first match that seats all of these. */
  match(...names: string[]) {
    return this.contests.find(({ sides }) => names.every((n) => sides.some((s) => s.name === n)))!;
  }

  enterLate(name: string, size = 2) {
    return transact(this.club, () => enterTeam(this.club, this.tournamentId, name, size));
  }

  draw(confirmed = false) {
    this.do(drawNext, { roundsDrawn: this.overview.roundsDrawn }, confirmed);
    return this;
  }

  score(match: MatchView, scores: (number | string)[], confirmed = false) {
    const input = { matchId: match.id, game: 1, scores: scores.map(String), stopped: false };
    this.do(setFinalScore, { ...input, unit: 'points' }, confirmed);
  }

  win(match: MatchView, side: number, confirmed = false) {
    this.do(setWinner, { matchId: match.id, game: 1, side, wholeMatch: true }, confirmed);
  }

  beat(winner: string, loser: string, against = 10, confirmed = false) {
    const match = this.match(winner, loser);
    const scores = match.sides.map((side) => (side.name === winner ? 21 : against));
    this.score(match, scores, confirmed);
  }

  /** Finishes every match that is at a table now. The earlier name in the alphabet wins. */
  playTables() {
    for (const match of this.round.atTables) {
      const names = match.sides.map((side) => side.name);
      const best = names.toSorted()[0];
      this.score(
        match,
        names.map((name) => (name === best ? 21 : 10)),
      );
    }
    return this;
  }

  playWhatIsDrawn() {
    while (this.round.atTables.length > 0) this.playTables();
    return this;
  }
}
