export { type AttackPlan, FiringRange, type Light } from './firing-range.ts';
export { type AttackOdds, attackOdds } from './odds.ts';
