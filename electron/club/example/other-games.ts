// Two events outside the example's seasons: a Briscola cup with a final, and Scopone for squads.
import { usualRules } from '#club/games/rules';
import { takeEntrants } from '#club/qualifying/taking';
import { chunks } from '#engine/lists';
import { required } from '#engine/refusal';
import { NO_ENTRY_RULES } from '#engine/tournament/entry-vocabulary';
import { singleStage } from '#engine/tournament/vocabulary';
import { BRISCOLA_CUP, SQUAD_CUP, SQUADS } from './cast';
import { openEvent, playToTheEnd, type Stagehand } from './events';

const FINALISTS = 4;
const SQUAD_SIZE = 3;

export function playBriscolaCup(stagehand: Stagehand, couples: readonly number[][]): void {
  const { club } = stagehand;
  const rules = usualRules(club, { kind: 'briscola' });
  const heat = openEvent(stagehand, {
    name: BRISCOLA_CUP.heat,
    rules,
    plan: singleStage({ kind: 'swiss', rounds: 2 }),
    entries: couples.map((personIds) => ({ personIds })),
  });
  playToTheEnd(stagehand, heat);

  const plan = singleStage({ kind: 'knockout', thirdPlace: false });
  const final = openEvent(stagehand, { name: BRISCOLA_CUP.final, rules, plan, entries: [] });
  const who = { kind: 'places', first: 1, last: FINALISTS } as const;
  takeEntrants(club, { tournamentId: final, from: [{ tournamentId: heat }], who });
  playToTheEnd(stagehand, final);
}

export function playSquadCup(stagehand: Stagehand, personIds: readonly number[]): void {
  const rosters = chunks(personIds, SQUAD_SIZE);
  const tournamentId = openEvent(stagehand, {
    name: SQUAD_CUP,
    rules: usualRules(stagehand.club, { kind: 'scopone' }),
    entryRules: { ...NO_ENTRY_RULES, squadSize: SQUAD_SIZE },
    plan: singleStage({ kind: 'round-robin', cycles: 1, groups: 1 }),
    entries: SQUADS.map((name, at) => ({ name, personIds: required(rosters[at]) })),
  });
  playToTheEnd(stagehand, tournamentId);
}
