// The house rules that a club has made its own. New events start from them, and then keep theirs.
import { clubDetails } from '#db/schema/club';
import type { RuleValue } from '#engine/game/definition';
import { definitionOf, rulesSchema, type Rules } from '#engine/games/rules';
import { kindOf } from '#engine/vocabulary';
import type { Club } from '../club';
import { note } from '../history/notes';

/** By the name of the rule. */
export type HouseRules = Readonly<Record<string, RuleValue>>;

/** For the kind of game that these rules are of. Empty until the club has set them. */
export function houseRulesFor(club: Club, rules: Rules): HouseRules {
  const own = stored(club).find((each) => kindOf(each) === kindOf(rules));
  if (!own) return {};
  const fields = definitionOf(own)
    .form(own)
    .filter(({ section }) => section === 'house' || section === 'card-table');
  return Object.fromEntries(
    Object.entries(own).filter(([name]) => fields.some(({ rule }) => rule === name)),
  );
}

export function underHouseRules(club: Club, rules: Rules): Rules {
  return rulesSchema.parse({ ...rules, ...houseRulesFor(club, rules) });
}

/** Takes them from the rules of each game given, and leaves the other games alone. */
export function setHouseRules(club: Club, { games }: { games: readonly Rules[] }): void {
  const byKind = new Map([...stored(club), ...games].map((rules) => [kindOf(rules), rules]));
  club.db
    .update(clubDetails)
    .set({ houseRules: [...byKind.values()] })
    .run();
  note(club, 'house.log.set');
}

function stored(club: Club): readonly Rules[] {
  return club.db.select({ all: clubDetails.houseRules }).from(clubDetails).get()?.all ?? [];
}
