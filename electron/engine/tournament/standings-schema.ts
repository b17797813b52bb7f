export { storedStandingsRules } from './standings-rules';
