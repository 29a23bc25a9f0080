import { allLocales } from '@faker-js/faker';
import { expect, test } from 'vitest';
import { makeNameFilter, parseWords } from '../../server/players/rules/rude-names.ts';

const isRude = makeNameFilter();

test.each([
  ['English', 'Shithead,dumbass,shít,sh-it,BigDick,Negro,小shit'],
  ['Spanish', 'Puta,CABRÓN,cabron,m13rd4,puuuta,hijodeputa,ElPendejo,xXputaXx,coño,p u t o'],
  ['French', 'Connard,grosconnard,ENCULÉE,sale con,Conne,s4l0pe,mer-de,ｐｕｔｅ,TaGueule,pUtE69'],
  ['German', 'Arschloch,Scheißlehrer,SCHEISSE,Hur3nsohn,Fick,f.o.t.z.e,DuHure,Mißgeburt,wiiichser'],
  ['Chinese', '傻逼,你是傻逼吗,傻 逼,操你妈,小王八蛋,傻Ｂ,草*泥*马,NMSL'],
])('insults in %s are refused, in disguise too', (_, names) => {
  expect(names.split(',').filter((name) => !isRude(name))).toEqual([]);
});

test('names that only contain a rude word pass', () => {
  const names = `Saputra,Conner,Con Murphy,Concha,Salopek,Hercule,Dominique,Fickert,Marschall,Montenegro,
    Ana L.,Shi Ting,Shi T.,Class 5173,曹操,妈妈的宝贝,沙比尔,王八一,日月,尼玛`;
  expect(names.split(/,\s*/).filter(isRude)).toEqual([]);
});

test('under one in 2,000 of the real names of many countries is refused', () => {
  const lists = Object.values(allLocales).flatMap(({ person }) =>
    [person?.first_name, person?.last_name].flatMap((bySex) => Object.values(bySex ?? {})),
  );
  const names = [...new Set<string>(lists.flat())];
  const refused = names.filter(isRude);
  expect(names.length).toBeGreaterThan(40_000);
  expect(refused.length, refused.join()).toBeLessThan(names.length / 2000);
}, 60_000);

test('an owner’s refused words count whole and in disguise, and allowed ones only as spelt', () => {
  const isRude = makeNameFilter(['smelly', 'poo head', '笨蛋', 'Fu'], ['Fick', 'van Dyke', '白痴']);
  const refused = ['Sm3llly', 'PooHead', '大笨蛋', 'Fu', 'F1ck', 'Dyke', 'Fick Hure', 'Ficker'];
  expect(refused.filter((name) => !isRude(name))).toEqual([]);
  expect(['Smellyson', 'Poo', 'Anna FICK', 'Jo Van-Dyke', '李白痴'].filter(isRude)).toEqual([]);
});

test('an owner’s list is split at commas, and anything but words is an error', () => {
  expect(parseWords(' poo head, O’Dick，笨蛋,', '--x')).toEqual(['poo head', 'O’Dick', '笨蛋']);
  expect(parseWords('', '--x')).toEqual([]);
  for (const wrong of ['poo*', 'a;b', 'words.txt', '-', '💩', '\u200b'])
    expect(() => parseWords(`fine,${wrong}`, '--x')).toThrow(`"${wrong}" is not one.`);
});
