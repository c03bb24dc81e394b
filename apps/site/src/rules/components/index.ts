import BoxContents from './BoxContents.astro';
import CardTable from './CardTable.astro';
import Example from './Example.astro';
import Ours from './Ours.astro';
import Rule from './Rule.astro';
import SkillList from './SkillList.astro';
import Spoiler from './Spoiler.astro';
import StandIn from './StandIn.astro';
import ZombieTable from './ZombieTable.astro';

/** What a rules page can use without importing it. */
export const components = {
  BoxContents,
  CardTable,
  Example,
  Ours,
  Rule,
  SkillList,
  Spoiler,
  StandIn,
  ZombieTable,
};
