// The regulations that a club keeps under a name, to be chosen again.
import { eq } from 'drizzle-orm';
import { regulations } from '#db/schema/regulations';
import type { Rules } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import { nameKey } from '#engine/text';
import type { Regulation } from '#engine/tournament/regulation';
import type { Plan, TournamentKind } from '#engine/tournament/vocabulary';
import type { Club } from '../club';
import { askFirst, note } from '../history/notes';
import { checkedName } from '../names';
import type { TournamentRef } from '../tournaments/lookup';
import { applyRegulation, regulationOf } from '../tournaments/regulation';
import { readTournament } from '../tournaments/stored';
import { kindOfUsual, USUAL_REGULATIONS, usualRegulation, type UsualRegulation } from './usual';

const MAX_REGULATIONS = 200;

type Row = typeof regulations.$inferSelect;

interface KeptRef {
  readonly regulationId: number;
}

/** Enough to tell one from another in a list. */
export interface RegulationOutline {
  readonly rules: Rules;
  readonly onPaper: TermsOnPaper;
  readonly plan: Plan | null;
}

export interface RegulationList {
  /** `outline` is null where the stored settings are damaged. */
  readonly kept: readonly (KeptRef & { name: string; outline: RegulationOutline | null })[];
  readonly usual: readonly { usual: UsualRegulation; outline: RegulationOutline }[];
}

export function listRegulations(club: Club, { kind }: { kind: TournamentKind }): RegulationList {
  return {
    kept: rowsOf(club, kind).map(({ id, name, settings }) => ({
      regulationId: id,
      name,
      outline: settings ? outlineOf(settings) : null,
    })),
    usual: USUAL_REGULATIONS.filter((usual) => kindOfUsual(usual) === kind).map((usual) => ({
      usual,
      outline: outlineOf(usualRegulation(club, usual)),
    })),
  };
}

/** Under the name of one that is kept, it replaces that one. */
export function saveRegulation(club: Club, input: TournamentRef & { name: string }): number {
  const tournament = readTournament(club, input.tournamentId);
  const { kind } = tournament;
  const values = { name: checkedName(input.name), kind, settings: regulationOf(club, tournament) };
  const bearer = named(club, kind, values.name);
  if (bearer) {
    askFirst(club, 'regulations.replace', { name: bearer.name });
    club.db.update(regulations).set(values).where(eq(regulations.id, bearer.id)).run();
  } else if (rowsOf(club, kind).length >= MAX_REGULATIONS) {
    refuse('regulations.too-many', { limit: MAX_REGULATIONS });
  }
  const id = bearer?.id ?? club.db.insert(regulations).values(values).returning().get().id;
  note(club, 'regulations.log.saved', { regulation: id });
  return id;
}

export function renameRegulation(club: Club, input: KeptRef & { name: string }): void {
  const { id, kind } = keptById(club, input);
  const name = checkedName(input.name);
  const bearer = named(club, kind, name);
  if (bearer && bearer.id !== id) refuse('regulations.name-taken', { name: bearer.name }, 'name');
  club.db.update(regulations).set({ name }).where(eq(regulations.id, id)).run();
  note(club, 'regulations.log.renamed', { regulation: id });
}

/** The tournaments that were played under it keep their own copies. */
export function deleteRegulation(club: Club, ref: KeptRef): void {
  const { id } = keptById(club, ref);
  note(club, 'regulations.log.deleted', { regulation: id });
  club.db.delete(regulations).where(eq(regulations.id, id)).run();
}

export type RegulationChoice = KeptRef | { readonly usual: UsualRegulation };

export function chooseRegulation(club: Club, input: TournamentRef & RegulationChoice): void {
  const { tournamentId } = input;
  const { kind, settings } =
    'usual' in input
      ? { kind: kindOfUsual(input.usual), settings: usualRegulation(club, input.usual) }
      : keptById(club, input);
  if (kind !== readTournament(club, tournamentId).kind) refuse(`regulations.for-${kind}`);
  applyRegulation(club, tournamentId, settings ?? refuse('regulations.damaged'));
  note(club, 'regulations.log.chosen', { tournament: tournamentId });
}

function outlineOf({ rules, length, plan }: Regulation): RegulationOutline {
  return { rules, onPaper: termsOnPaper(rules, length), plan };
}

function rowsOf(club: Club, kind: TournamentKind): Row[] {
  return club.db.select().from(regulations).where(eq(regulations.kind, kind)).all();
}

function named(club: Club, kind: TournamentKind, name: string): Row | undefined {
  return rowsOf(club, kind).find((row) => nameKey(row.name) === nameKey(name));
}

function keptById(club: Club, { regulationId }: KeptRef): Row {
  const row = club.db.select().from(regulations).where(eq(regulations.id, regulationId)).get();
  return row ?? refuse('regulations.gone');
}
