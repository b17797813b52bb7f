import { SUITS } from '../cards/card';
import { refuse } from '../refusal';
import type { Thirds } from '../thirds';
import { declarationKinds, declarationThirds } from '../tresette/scoring';
import { DECLARED_FACES, type DeclarationKind } from '../tresette/vocabulary';
import type { Rules } from '../vocabulary';
import type { SheetDeclaration } from './facts';
import { DECLARATION_NAMES, type DeclarationName } from './vocabulary';

function kindOf(name: DeclarationName): DeclarationKind {
  return name.slice(0, name.indexOf('-')) as DeclarationKind;
}

export function declaredThirds(name: DeclarationName): Thirds {
  return declarationThirds(kindOf(name));
}

export function offeredDeclarations(rules: Rules): DeclarationName[] {
  const kinds = rules.game === 'tresette' ? declarationKinds(rules) : [];
  return DECLARATION_NAMES.filter((name) => kinds.includes(kindOf(name)));
}

/** Refuses declarations that the rules do not have, or that one pack cannot hold in one deal. */
export function checkDeclarations(made: readonly SheetDeclaration[], rules: Rules): void {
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
