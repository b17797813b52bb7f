// Declarations as a score sheet keeps them.
import { z } from 'zod';
import { SUITS } from '../../cards/card';
import { sideSchema } from '../../game/sheet';
import { refuse } from '../../refusal';
import type { Thirds } from '../../thirds';
import { declarationKinds, declarationThirds } from './scoring';
import {
  DECLARATION_NAMES,
  DECLARED_FACES,
  type DeclarationKind,
  type DeclarationName,
  type TresetteRules,
} from './vocabulary';

export const declarationSchema = z.strictObject({
  side: sideSchema,
  name: z.enum(DECLARATION_NAMES),
});
export type SheetDeclaration = z.infer<typeof declarationSchema>;

function kindOf(name: DeclarationName): DeclarationKind {
  return name.slice(0, name.indexOf('-')) as DeclarationKind;
}

export function declaredThirds(name: DeclarationName): Thirds {
  return declarationThirds(kindOf(name));
}

export function offeredDeclarations(rules: TresetteRules): DeclarationName[] {
  const kinds = declarationKinds(rules);
  return DECLARATION_NAMES.filter((name) => kinds.includes(kindOf(name)));
}

/** Refuses declarations that the rules do not have, or that one pack cannot hold in one deal. */
export function checkDeclarations(made: readonly SheetDeclaration[], rules: TresetteRules): void {
  const field = 'declarations';
  const names = made.map(({ name }) => name);
  const offered = offeredDeclarations(rules);
  if (!names.every((name) => offered.includes(name))) refuse('sheet.not-in-rules', {}, field);
  if (new Set(names).size < names.length) refuse('sheet.declared-twice', {}, field);

  for (const face of DECLARED_FACES) {
    const [set, second] = made.filter(({ name }) => name.endsWith(`-${face}`));
    if (!set) continue;
    if (second) refuse('sheet.three-and-four', {}, field);

    // Each napoletana of another side needs a card of this number that is not in the set.
    const spare = SUITS.length - (kindOf(set.name) === 'four' ? 4 : 3);
    const needed = made.filter(
      ({ name, side }) => kindOf(name) === 'napoletana' && side !== set.side,
    );
    if (needed.length > spare) refuse('sheet.same-cards', {}, field);
  }
}
