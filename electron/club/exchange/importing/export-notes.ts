// What an export notes beside a result, where the other cells cannot say it.
import { z } from 'zod';
import { JSON_VALUES } from '#db/json';
import { MAX_SQUAD_SIZE } from '#engine/tournament/entry-vocabulary';
import { MAX_ENTRANTS } from '#engine/tournament/vocabulary';
import { refuseCell, type Cell } from '../reading/grid';
import { LAST_ROUND } from '../reading/numbers';
import { areSoundPoints } from './ranking-choices';

const text = z.string().trim().min(1);

const sideNotes = z
  .object({
    team: text,
    /** The entrant's people, where the row names others: substitutes, or some of a squad. */
    people: z.array(text).max(MAX_SQUAD_SIZE),
    /** Of each entrant of the side, where the results alone would give others. */
    places: z.array(z.int().min(1).max(MAX_ENTRANTS).nullable()),
  })
  .partial();

const exportNotes = z
  .object({
    /** These three are in the first row only. The format is that of the first stage. */
    ranking: JSON_VALUES.standingsRules.refine(({ points }) => areSoundPoints(points)),
    format: JSON_VALUES.format,
    /** Entrants with a place, all of whose matches had to be left out. */
    others: z.array(sideNotes),
    /** Where the stages are written as one run of rounds. */
    round: z.int().min(1).max(LAST_ROUND),
    sides: z.array(sideNotes),
  })
  .partial();

export type SideNotes = z.output<typeof sideNotes>;
export type ExportNotes = z.output<typeof exportNotes>;

export function formatNotes({ ranking, format, others, round, sides }: ExportNotes): string | null {
  const hasSides = sides?.some((side) => Object.values(side).some(Boolean));
  const written = JSON.stringify({
    ranking,
    format,
    others: others?.length ? others : undefined,
    round,
    sides: hasSides ? sides : undefined,
  });
  return written === '{}' ? null : written;
}

export function readNotes(cell: Cell): ExportNotes | undefined {
  try {
    return cell.text ? exportNotes.parse(JSON.parse(cell.text)) : undefined;
  } catch {
    refuseCell('exchange.not-settings', cell);
  }
}
