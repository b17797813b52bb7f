import { perdere } from '#engine/games/perdere/definition';
import { tresetteRules } from '#engine/games/tresette/rules';
import { VARIANTS } from '#engine/games/tresette/vocabulary';
import { trucoRules } from '#engine/games/truco/rules';
import { SCORINGS } from '#engine/vocabulary';

const short = { target: 11, deals: 2 };

/** Every variant under both scorings, every house rule, and Truco; all with short targets. */
export const EVERY_GAME = [
  ...VARIANTS.flatMap((variant) =>
    SCORINGS.map((scoring) => [`${variant}, ${scoring}`, { variant, scoring }]),
  ),
  ['only the higher side scores', { credit: 'higher' }],
  ['mediatore with declarations', { variant: 'mediatore', declarations: true }],
  ['two-player with hidden draws', { variant: 'two-player', showDraws: false }],
  ['terziglio with the card shown', { variant: 'terziglio', showAside: true }],
  ['declaring in the first trick', { declareAt: 'first-turn', scoring: 'classic' }],
  ['a bonus for cappotto, and the last trick', { cappotto: 'bonus', bothOut: 'last-trick' }],
  ['claims, and a cappotto that wins', { claims: true, cappotto: 'wins', declareAt: 'first-turn' }],
]
  .map(([name, choices]) => {
    const length =
      choices.variant === 'chiamata' ? { deals: short.deals } : { target: short.target };
    return { name, rules: tresetteRules({ ...choices, ...length }) };
  })
  .concat(
    [2, 3, 4, 5].map((sides) => ({
      name: `a perdere for ${sides} sides`,
      rules: perdere.rules.parse({ game: 'perdere', sides, target: short.target }),
    })),
    [
      ['truco', { target: 15 }],
      ['truco with flor and son buenas', { target: 18, flor: true, sonBuenas: true }],
      ['truco for four', { players: 4, falta: 'half', foldPoint: 'until-truco' }],
      ['truco for four with flor', { players: 4, flor: true, falta: 'game' }],
      ['truco for six with flor', { players: 6, flor: true, target: 40 }],
      ['truco for six without pica-pica', { players: 6, picaPica: false, target: 24 }],
    ].map(([name, choices]) => ({ name, rules: trucoRules(choices) })),
  );
