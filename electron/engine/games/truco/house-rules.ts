// Truco's house rules as a form offers them, and as a heading and a regulation state them.
import { houseSwitch, type RuleField } from '../../game/definition';
import { message, type Message } from '../../refusal';
import { hasFaltaRule } from './scoring';
import { FALTA_RULES, type TrucoRules } from './vocabulary';

export const HOUSE_FIELDS: readonly RuleField[] = [
  switchFor('flor'),
  switchFor('picaPica'),
  { ...switchFor('foldPoint'), on: 'until-truco', off: 'first-trick' },
  { ...switchFor('sonBuenas'), section: 'card-table' },
  {
    rule: 'falta',
    label: message('truco.form.falta'),
    section: 'house',
    type: 'choice',
    options: FALTA_RULES.map((value) => ({ value, label: message(`truco.faltas.${value}`) })),
  },
];

function switchFor(rule: KeyUnder<'truco.form'>): RuleField & { type: 'switch' } {
  return houseSwitch(rule, message(`truco.form.${rule}`));
}

export function unusualRules(rules: TrucoRules): Message[] {
  const { flor, picaPica, falta, foldPoint, sonBuenas } = rules;
  return [
    flor && message('truco.unusual.flor'),
    !picaPica && message('truco.unusual.no-pica-pica'),
    hasFaltaRule(rules) && falta !== 'leader' && message(`truco.unusual.falta-${falta}`),
    foldPoint === 'until-truco' && message('truco.unusual.until-truco'),
    sonBuenas && message('truco.unusual.son-buenas'),
  ].filter((words) => words !== false);
}

export function trucoClauses(rules: TrucoRules): Message[] {
  return [
    message(rules.flor ? 'truco.clauses.flor' : 'truco.clauses.no-flor'),
    message(`truco.clauses.falta-${hasFaltaRule(rules) ? rules.falta : 'leader'}`),
    message(`truco.clauses.${rules.foldPoint}`),
    ...(rules.picaPica ? [] : [message('truco.clauses.no-pica-pica')]),
  ];
}
