import BoxContents from './BoxContents.astro';
import CardTable from './CardTable.astro';
import Example from './Example.astro';
import Ours from './Ours.astro';
import Rule from './Rule.astro';
import Setting from './Setting.astro';
import SkillList from './SkillList.astro';
import Spoiler from './Spoiler.astro';
import StandIn from './StandIn.astro';
import Threshold from './Threshold.astro';
import WaveTable from './WaveTable.astro';
import Words from './Words.astro';
import ZombieTable from './ZombieTable.astro';
import ZombiMoments from './ZombiMoments.astro';

/** What a rules page can use without importing it. */
export const components = {
  BoxContents,
  CardTable,
  Example,
  Ours,
  Rule,
  Setting,
  SkillList,
  Spoiler,
  StandIn,
  Threshold,
  WaveTable,
  Words,
  ZombieTable,
  ZombiMoments,
};
