// Pupils type a nickname to get their place back, so it is in their language and has no accents.
import type { Random } from "../../sdk/game/random.ts";

/** All animals of a language take the same form of a trait. */
interface Words {
  traits: string;
  animals: string;
  join(trait: string, animal: string): string;
}

const traitFirst: Words["join"] = (trait, animal) => `${trait} ${animal}`;

const ENGLISH: Words = {
  traits:
    "Brave Bright Calm Clever Cosmic Daring Eager Fair Gentle Golden Happy Jolly Keen Kind Lucky Merry Mighty Nimble Noble Quick Silver Sunny Swift Wise",
  animals:
    "Badger Bison Crane Dolphin Eagle Falcon Fox Gecko Heron Ibis Jaguar Koala Lemur Lynx Marten Otter Owl Panda Puffin Raven Robin Seal Tiger Zebra",
  join: traitFirst,
};

const TRANSLATED = new Map<string | undefined, Words>(
  Object.entries<Words>({
    de: {
      traits:
        "Bunter Cleverer Edler Fairer Flinker Flotter Freier Froher Goldener Heiterer Kluger Lustiger Munterer Mutiger Netter Pfiffiger Ruhiger Sanfter Schlauer Schneller Starker Tapferer Treuer Weiser",
      animals:
        "Adler Biber Bison Dachs Delfin Elch Falke Fuchs Gecko Gepard Hirsch Igel Jaguar Koala Kranich Luchs Marder Otter Panda Pinguin Puma Rabe Tiger Uhu",
      join: traitFirst,
    },
    fr: {
      traits:
        "Agile Astucieux Audacieux Brave Brillant Calme Cosmique Courageux Curieux Fier Fort Habile Hardi Joyeux Libre Loyal Magique Malin Noble Patient Rapide Sage Vaillant Vif",
      animals:
        "Aigle Bison Castor Colibri Cygne Dauphin Faucon Fennec Gecko Hibou Ibis Jaguar Koala Lion Loup Lynx Merle Ours Panda Pingouin Puma Renard Tigre Toucan",
      join: (trait, animal) => `${animal} ${trait}`,
    },
    nl: {
      traits:
        "Blije Dappere Edele Eerlijke Felle Fiere Gouden Handige Kalme Kleurige Kosmische Kwieke Moedige Pientere Slimme Snelle Sterke Stoere Trouwe Vlotte Vrije Vrolijke Wijze Zonnige",
      animals:
        "Arend Bever Bizon Das Dolfijn Egel Eland Gekko Jaguar Koala Leeuw Lynx Marter Merel Otter Panda Poema Raaf Reiger Tijger Valk Vos Zebra Zwaan",
      join: traitFirst,
    },
    zh: {
      traits:
        "勇敢 聪明 快乐 机灵 温柔 幸运 敏捷 沉着 热情 友善 金色 银色 阳光 好奇 勤劳 坚强 自由 活泼 开朗 威武 细心 闪亮 神奇 飞快",
      animals:
        "熊猫 老虎 狮子 海豚 雄鹰 猎豹 企鹅 考拉 斑马 松鼠 白鹤 海豹 水獭 小鹿 骏马 鲸鱼 燕子 天鹅 羚羊 大象 刺猬 河狸 袋鼠 海鸥",
      join: (trait, animal) => `${trait}的${animal}`,
    },
  }),
);

/** Each language has 576 nicknames, which is more than a class can use up, so the loop ends. */
export function nickname(
  random: Random,
  locale: string | undefined,
  isTaken: (name: string) => boolean,
): string {
  const { traits, animals, join } = TRANSLATED.get(locale) ?? ENGLISH;
  for (;;) {
    const name = join(random.pick(traits.split(" ")), random.pick(animals.split(" ")));
    if (!isTaken(name)) return name;
  }
}
