// One tournament at the desk: each command goes to the club as the window sends it, and to the model.
import { undo } from '#club/history/undo';
import { insertPerson } from '#club/members/people';
import { setSlip } from '#club/sheets/slips';
import { createTournament } from '#club/tournaments/creating';
import { enter } from '#club/tournaments/entries';
import { choosePlan } from '#club/tournaments/plan';
import { matchesOf } from '#club/tournaments/progress';
import { readTournament } from '#club/tournaments/stored';
import { createSeason } from '#club/seasons/settings';
import { transact } from '#club/transaction';
import { USUAL_SCHEME } from '#engine/league/vocabulary';
import { range } from '#engine/lists';
import type { Random } from '#engine/random';
import { Refusal } from '#engine/refusal';
import { gameIdOf } from '#engine/vocabulary';
import { Model } from './model';
import { checkEntries, checkNothingLost, checkSeats } from './properties';
import type { Slip } from './slips';

export class Evening {
  model = new Model();
  state;
  readonly ref: { tournamentId: number };
  readonly seasonId: number;
  /** For the report of a failure. */
  readonly steps: string[] = [];
  /** Those that the last command asked, and had agreed to. */
  questions = [];
  /** The model before each step that can be undone. */
  private readonly earlier: Model[] = [];
  private people = 0;

  constructor(
    readonly club,
    readonly random: Random,
    { settings, plan, size },
  ) {
    [this.ref, this.seasonId] = transact(club, () => {
      const tournamentId = createTournament(club, settings);
      for (let count = 0; count < size; count++) {
        enter(club, { tournamentId, personIds: this.newcomers(settings.entrantSize) });
      }
      choosePlan(club, { tournamentId, plan });
      const year = { firstDate: '2027-01-01', lastDate: '2027-12-31', gathers: true };
      const season = { name: '2027', game: gameIdOf(settings.rules), scheme: USUAL_SCHEME };
      return [{ tournamentId }, createSeason(club, { ...season, ...year })];
    });
    club.history.clear();
    this.state = readTournament(club, this.ref.tournamentId);
  }

  get matches() {
    return this.state.stages.flatMap(matchesOf);
  }

  get canUndo() {
    return this.earlier.length > 0;
  }

  newcomers(count: number) {
    return range(count).map(() => insertPerson(this.club, `P${++this.people}`, 'member'));
  }

  /**
   * Runs one command, agreeing to each question. `told` says what the model makes of it. False if
   * it was refused with one of the `expected` codes.
   */
  do(what: string, work: () => unknown, told = (_: Model) => {}, expected = /^$/) {
    this.steps.push(what);
    this.questions = [];
    const lastStep = this.club.history.done.at(-1);
    for (;;) {
      try {
        transact(this.club, work, { confirmed: this.questions.map(({ code }) => code) });
        break;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.steps.push(`  ${error.code}`);
        if (error.data.consequences) this.questions.push(error.data);
        else if (expected.test(error.code)) return false;
        else throw error;
      }
    }

    const before = { state: this.state, model: this.model };
    if (this.club.history.done.at(-1) !== lastStep) this.earlier.push(this.model);
    this.model = this.model.copy();
    told(this.model);
    this.state = readTournament(this.club, this.ref.tournamentId);
    checkNothingLost(this, before);
    checkEntries(this);
    checkSeats(this);
    return true;
  }

  /** The same, for a use case and its input. */
  send(useCase, input, told?, expected?) {
    const what = `${useCase.name} ${JSON.stringify(input)}`;
    return this.do(what, () => useCase(this.club, { ...this.ref, ...input }), told, expected);
  }

  undo() {
    this.steps.push('undo');
    undo(this.club);
    this.model = this.earlier.pop();
    this.state = readTournament(this.club, this.ref.tournamentId);
    checkEntries(this);
  }

  /** Types each slip whole, over whatever is on its sheet, as one command. */
  enterSlips(slips: [match: { id: number }, slip: Slip][]) {
    const write = ([{ id: matchId }, slip]) => {
      const scored = slip.games.map((scores) => ({ scores: scores.map(String), stopped: false }));
      const winnerOnly = [{ winner: slip.behind.indexOf(0), wholeMatch: true }];
      setSlip(this.club, { matchId, unit: 'points', games: scored.length ? scored : winnerOnly });
    };
    this.do(
      `enter ${JSON.stringify(slips.map(([{ id }, slip]) => [id, slip]))}`,
      () => slips.forEach(write),
      (model) => slips.forEach(([match, slip]) => model.note(match, { slip, begun: false })),
    );
  }
}
