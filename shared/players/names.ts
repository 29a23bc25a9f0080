import { pick, type Random, seededRandom } from '../life/random.ts';

/** What is shown for a player who has been deleted, and for one whom an arena's host has removed. */
export const FORMER_NAME = 'Former player';
export const REMOVED_NAME = 'Removed player';

const ADJECTIVES =
  `Agile Amber Bold Brave Bright Brisk Calm Cheery Clever Cosmic Crafty Daring Deft Eager
  Fair Fleet Gallant Gentle Golden Hardy Honest Jolly Keen Kind Lively Lucky Mellow Merry Mighty Nimble
  Noble Patient Plucky Polar Proud Quick Quiet Ready Silver Sly Snowy Steady Sunny Swift Tidy Vivid Wise
  Witty`.split(/\s+/);

const ANIMALS =
  `Badger Bison Condor Cricket Dingo Dolphin Eagle Egret Falcon Ferret Finch Gazelle Gecko
  Hare Hedgehog Heron Ibex Iguana Jaguar Kestrel Koala Lark Lemur Leopard Llama Lynx Magpie Marmot Marten
  Moose Narwhal Newt Ocelot Osprey Otter Owl Panda Pelican Penguin Puffin Raven Robin Salmon Sparrow Tapir
  Tiger Toucan Wombat`.split(/\s+/);

/** A random name such as "Plucky Otter". Names are not unique. */
export function friendlyName(random: Random): string {
  return `${pick(random, ADJECTIVES)} ${pick(random, ANIMALS)}`;
}

/** A friendly name that is derived from a player's id, so it never changes. */
export function nameFromId(id: string): string {
  return friendlyName(seededRandom(parseInt(id.slice(-8), 16)));
}
