// Plays the sequence of commands that a seed stands for, on a club that it leaves as it found it.
import assert from 'node:assert/strict';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { createOwnGame } from '#club/games/own-games';
import { checkIn } from '#club/tournaments/comings-and-goings';
import { drawNext } from '#club/tournaments/draw';
import { currentStage, nextStep, openMatches, roundsDrawn } from '#club/tournaments/progress';
import { transact } from '#club/transaction';
import { pickOne, seededRandom, type Random } from '#engine/random';
import { contentsOf } from '#test/support/contents';
import { Evening } from './evening';
import { ARRANGEMENTS, COMINGS_AND_GOINGS, finish, inPlay, MISHAPS } from './mishaps';
import { checkDraw, checkLotsOfDraw, checkRoom, checkStandings } from './properties';
import { everyGame, formatFor, OWN_GAMES, settingsFor, type Family } from './settings';
import { anySlip } from './slips';
import { checkStageDrawn } from './stage-properties';

const MOST_MISHAPS = 8;
const MOST_TURNS = 300;
/** Too few are left, or here, for the draw: the organiser then gives up. */
const CANNOT_DRAW = /too-few|too-many|formats\.|no-partner/;

export class Sequences {
  readonly club;
  private readonly games;
  private chance: Random = seededRandom(0);

  constructor(file: string) {
    createClubFile(file, { name: 'Circolo Test', scoring: 'thirty-four', kind: 'club' });
    const newSeed = () => this.chance.below(2 ** 31);
    this.club = openClub(file, { now: () => new Date(2027, 0, 15, 21), newSeed });
    transact(this.club, () => OWN_GAMES.forEach((game) => createOwnGame(this.club, game)));
    this.games = everyGame(this.club);
    keepStatements(this.club.db.$client);
  }

  close() {
    closeClub(this.club);
  }

  /** A failure gives its seed, its settings and every step that led to it. */
  play(family: Family, seed: number, fieldSize?: number, atTheEnd?: (evening: Evening) => void) {
    const random = seededRandom(seed);
    this.chance = seededRandom(seed, 1);
    const setUp = settingsFor(family, seed, this.games, random, fieldSize);
    const sqlite = this.club.db.$client;
    let evening;
    sqlite.exec('BEGIN');
    try {
      evening = new Evening(this.club, random, setUp);
      runEvening(
        evening,
        Object.values(family === 'usual' ? MISHAPS : { ...MISHAPS, ...ARRANGEMENTS }),
      );
      atTheEnd?.(evening);
      return evening.steps;
    } catch (error) {
      const story = [
        `${family} seed ${seed}, ${formatFor(family, seed).name}`,
        JSON.stringify(setUp),
      ];
      error.story = [...story, ...(evening?.steps ?? [])].join('\n');
      throw error;
    } finally {
      sqlite.exec('ROLLBACK');
    }
  }
}

/** Compiling a statement, with its triggers, takes longer than running it. */
function keepStatements(sqlite) {
  const prepare = sqlite.prepare.bind(sqlite);
  const kept = new Map();
  sqlite.prepare = (sql: string) => kept.get(sql) ?? kept.set(sql, prepare(sql)).get(sql);
}

function runEvening(e: Evening, possible: ((e: Evening) => void)[]) {
  const { random } = e;
  const start = random.below(8) === 0 && JSON.stringify(contentsOf(e.club));
  let mishaps = 1 + random.below(MOST_MISHAPS);
  const endsEarly = random.below(5) === 0;
  if (random.below(3) === 0) pickOne(Object.values(COMINGS_AND_GOINGS), random)(e);

  for (let turn = 0; ; turn++) {
    assert(turn < MOST_TURNS, 'the evening never ends');
    const isStarted = currentStage(e.state) !== undefined;
    const isOver = nextStep(e.state).kind === 'finish';
    if (e.state.finished) e.undo();
    else if (isStarted && mishaps > 0 && (isOver || random.below(2) === 0)) {
      mishaps--;
      pickOne(possible, random)(e);
      checkRoom(e);
      if (random.below(3) === 0) checkStandings(e);
    } else if (isOver || (isStarted && endsEarly && mishaps === 0)) break;
    else if (!advance(e, mishaps === 0)) break;
  }
  if (currentStage(e.state)) finish(e);

  if (!start) return;
  while (e.canUndo) e.undo();
  assert.equal(JSON.stringify(contentsOf(e.club)), start, 'undo does not lead back to the start');
}

/** Some tables finish, or the next draw is made. False if the evening cannot go on. */
function advance(e: Evening, hurries: boolean) {
  const open = openMatches(e.state);
  const playing = inPlay(e);
  if (playing.length > 0) {
    // A reopened match comes first: it may change who is in the others.
    const reopened = playing.find(({ id, slot }) => slot && e.model.entered.has(id));
    const finishing = reopened
      ? [reopened]
      : playing.filter((_, at) => hurries || at === 0 || e.random.below(3));
    e.enterSlips(finishing.map((match) => [match, anySlip(e.state, match, e.random)]));
    if (!hurries) checkRoom(e);
    return true;
  }
  if (open.length === 0 && draw(e)) return true;

  const away = [...e.state.entrants.values()].filter((each) => !each.present && !each.withdrawn);
  assert(open.length === 0 || away.length > 0, 'seats: matches are left, and no table is playing');
  return (
    away.length > 0 && e.send(checkIn, { entrantIds: away.map(({ id }) => id), present: true })
  );
}

function draw(e: Evening) {
  const before = e.state;
  if (!e.send(drawNext, { roundsDrawn: roundsDrawn(before) }, undefined, CANNOT_DRAW)) return false;
  checkDraw(e);
  checkStageDrawn(e, before);
  if (nextStep(before).kind === 'qualify') checkLotsOfDraw(e, before);
  return true;
}
