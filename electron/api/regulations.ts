import { z } from 'zod';
import {
  chooseRegulation,
  deleteRegulation,
  listRegulations,
  renameRegulation,
  saveRegulation,
} from '#club/regulations/kept';
import { regulationText } from '#club/regulations/text';
import { USUAL_REGULATIONS } from '#club/regulations/usual';
import { TOURNAMENT_KINDS } from '#engine/tournament/vocabulary';
import { change, query } from './command';
import { rowId, tournamentRef, typed } from './inputs';

const kept = z.object({ regulationId: rowId });
const choice = z.union([
  tournamentRef.extend(kept.shape),
  tournamentRef.extend({ usual: z.enum(USUAL_REGULATIONS) }),
]);

export const regulationCommands = {
  'regulations.list': query(z.object({ kind: z.enum(TOURNAMENT_KINDS) }), listRegulations),
  'regulations.text': query(tournamentRef, regulationText),
  'regulations.save': change(tournamentRef.extend({ name: typed }), saveRegulation),
  'regulations.choose': change(choice, chooseRegulation),
  'regulations.rename': change(kept.extend({ name: typed }), renameRegulation),
  'regulations.delete': change(kept, deleteRegulation),
};
