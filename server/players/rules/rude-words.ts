// Model-written lists. Case and accents do not matter, and a hyphen joins the words of a phrase.

const list = (text: string): string[] => text.trim().split(/\s+/);

/**
 * These count as whole words, and with a plural s. One that is also a common name or an ordinary
 * word, such as "con", "bite" or "concha", is listed only in phrases.
 */
export const RUDE_WORDS = [
  // English. `obscenity` has more, but does not find them when they are split, as in "sh-it".
  'shit fuck cunt bitch asshole dumbass jackass whore slut wanker pussy nigger nigga faggot hitler idiot',
  // Spanish
  `puta puto putita putón putazo hdp mierda cabrón cabrona coño joder jódete jodido polla capullo
  pendejo pendeja verga chinga chingar chingada chingado chíngate culo culero culera culiao ojete
  marica mariconazo maricón bollera zorra cojones mamón mamada pajero pajera follar boludo boluda
  pelotudo pelotuda huevón güevón pinche idiota imbécil estúpido estúpida subnormal retrasado
  retrasada mongolo sudaca negrata me-cago-en tetas pene`,
  // French
  `pute putain fdp merde merdeux merdique emmerdeur conne conard conasse gros-con sale-con petit-con
  pauvre-con vieux-con espèce-de-con tête-de-con t-es-con salope salaud salopard enfoiré bâtard
  pétasse pouffiasse poufiasse grognasse cul trouduc couille couillon ma-bite ta-bite grosse-bite
  petite-bite tête-de-bite nique niquer ntm ta-gueule foutre branleur branleuse branlette chier
  chiotte suceur suceuse suce-moi nichon pédé tarlouze tafiole gouine nègre négresse bougnoule
  bamboula youpin chinetoque abruti crétin débile imbécile`,
  // German
  `arsch fick ficken ficker fickt gefickt fick-dich hure nutte fotze votze schlampe wichsen wixer
  wixxer kacke kacker pisser pimmel muschi titten schwanz miststück mistkerl drecksau drecksack
  dumme-sau blöde-kuh halt-s-maul halt-die-fresse verpiss-dich spast spasti vollidiot trottel
  dummkopf missgeburt neger kanake kanacke judensau sieg-heil`,
  // Simplified Chinese, in which each character counts as a word. Terms that ordinary words or names
  // contain, such as 操, 日, 逼 and 妈的, are left out.
  `傻逼 傻屄 傻比 傻叉 傻屌 傻吊 傻b 煞笔 二逼 装逼 骚逼 屄 肏 操你妈 我操你 操你大爷 草你妈 艹你 日你妈 干你娘 干你妈 草泥马
  卧槽 他妈的 去你妈 你妈逼 妈了个 你妈死 狗日的 狗娘养 狗杂种 王八蛋 龟儿子 混蛋 滚蛋 贱人 贱货 骚货
  婊子 荡妇 妓女 鸡巴 屁眼 阴茎 强奸 吃屎 狗屎 去死吧 白痴 脑残 弱智 智障 蠢货 蠢猪 死全家 黑鬼 支那猪 死基佬
  shabi caonima cnm nmsl tamade wangbadan`,
].flatMap(list);

/** These count inside words too, since they form compounds and are too long to occur by chance. */
export const RUDE_PARTS = list(`
  hijo-de-puta hija-de-puta hijueputa hijoputa puta-madre gilipolla soplapolla chupapolla comemierda
  malparid chinga-tu concha-tu-madre concha-de-tu conchetumare
  connard connasse enculé fils-de-pute sale-pute grosse-pute grosse-merde sale-merde grosse-conne
  sale-conne grosse-salope nique-ta-mère nique-ta-race trou-du-cul
  arschloch arschgeige arschkriech arschgesicht arschfick scheiß hurensohn hurentochter wichser
  schwuchtel schwanzlutsch mutterfick heil-hitler`);

/** Real names that would be taken for a misspelt or split rude word. */
export const REAL_NAMES = list(`abbos bich cumming cummings fu fuk shi-t`);
